import * as v from 'valibot';
import { MAX_HANDLING } from '../core/action';
import { FIXED_OPTIONS } from '../core/options';
import { VISIBLE_ROWS } from '../core/pattern';
import { MAX_SEED } from '../core/random';
import type { Terms } from '../core/replay';
import { MODERN } from '../core/rules';
import { SHAPES } from '../core/shape';
import { isModeId, VARIANTS, type ModeId } from '../core/variants';
import { RULES_VERSION } from '../core/versions';
import { BadInput } from './bad-input';
import { LIMITS } from './limits';

const between = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));

export const Count = between(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970, as far as a Date can show them. */
export const Moment = between(0, 8.64e15);
export const Id = matching(/^[\w-]{1,40}$/);

const choices = {
  mode: v.custom<ModeId>((mode) => typeof mode === 'string' && isModeId(mode)),
  seed: between(0, MAX_SEED),
  level: Count,
  rivalLevel: Count,
};

function levelsFit(chosen: Pick<Terms, 'mode' | 'level' | 'rivalLevel'>): boolean {
  return (['level', 'rivalLevel'] as const).every((name) =>
    (VARIANTS[chosen.mode].options?.[name]?.values ?? [FIXED_OPTIONS[name]]).includes(chosen[name]),
  );
}

const SetupSchema = v.object({
  rows: v.pipe(
    v.array(matching(/^[.XIOTSZJL]{10}$/)),
    v.maxLength(VISIBLE_ROWS + MODERN.hiddenRows),
  ),
  queue: v.pipe(matching(/^[IOTSZJL]*$/), v.maxLength(LIMITS.queue)),
  hold: v.nullable(v.picklist(SHAPES)),
});

export const TermsSchema: v.GenericSchema<unknown, Terms> = v.pipe(
  v.object({
    rules: between(1, RULES_VERSION),
    ...choices,
    handling: v.object({
      das: between(0, MAX_HANDLING.das),
      arr: between(0, MAX_HANDLING.arr),
      softFactor: between(0, MAX_HANDLING.softFactor),
      dasCut: v.optional(between(0, MAX_HANDLING.dasCut), 0),
    }),
    setup: v.optional(SetupSchema),
  }),
  v.check((terms) => levelsFit(terms) && (!terms.setup || !!VARIANTS[terms.mode].takes)),
);

const ResultSchema = v.object({
  outcome: v.nullable(v.picklist(['topOut', 'goal', 'time', 'won'])),
  time: Count,
  score: Count,
  lines: Count,
  pieces: Count,
  level: Count,
  stage: Count,
  quads: Count,
  spins: Count,
  perfects: Count,
  sent: Count,
  bestCombo: Count,
  bestChain: Count,
});

export const RecordSchema = v.pipe(
  v.object({
    id: Id,
    ...choices,
    startedAt: Moment,
    endedAt: Moment,
    result: ResultSchema,
    hasReplay: v.optional(v.boolean(), false),
  }),
  v.check((record) => levelsFit(record) && !!VARIANTS[record.mode].ranking),
);

/** Later rules, or a mode that we have never heard of, are the marks of a later Bitfall. */
export function isNewer(entry: unknown): boolean {
  const fields = (value: unknown) => Object(value) as Record<string, unknown>;
  const { rules, mode } = fields(fields(entry).terms ?? entry);
  if (typeof rules === 'number' && rules > RULES_VERSION) return true;
  return typeof mode === 'string' && /^[a-z]+$/i.test(mode) && !isModeId(mode);
}

/** Throws BadInput unless the entry fits the schema. */
export function checked<T>(schema: v.GenericSchema<unknown, T>, entry: unknown): T {
  const parsed = v.safeParse(schema, entry, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new BadInput(isNewer(entry) ? 'newer' : 'damaged');
}
