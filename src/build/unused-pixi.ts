import type { Unused } from './trim';

/**
 * We draw upright, untinted sprites from canvases, straight onto other canvases.
 * pixi registers or calls far more than that, so no bundler can tell that the rest is unused.
 */
export const UNUSED_PIXI: Unused = {
  folder: '/node_modules/pixi.js/lib/',

  modules: {
    loaders: 'browserExt webworkerExt spritesheetAsset textureFrom',
    vectorsAndMeshes: 'CanvasGraphicsAdaptor GlGraphicsAdaptor GlMeshAdaptor GlEncoderSystem',
    particles: 'ParticleBuffer generateParticleUpdatePolyfill',
    masks: `AlphaMask ColorMask StencilMask AlphaMaskPipe StencilMaskPipe CanvasStencilMaskPipe
      GlStencilSystem GlColorMaskSystem`,
    otherSources: `VideoSource ImageSource BufferImageSource TextureMatrix TextureView groupD8
      glUploadVideoResource glUploadBufferImageResource glUploadCompressedTextureResource
      glUploadCubeTextureResource`,
    readingBack: 'GlBackBufferSystem ExtractSystem GenerateTextureSystem',
    uniformBuffers: 'UboSystem GlUboSystem GpuUboSystem BufferResource generateUboSyncPolyfill',
    // The security policy forbids eval, so pixi's polyfills run in the place of these.
    generatedCode: 'GenerateShaderSyncCode generateUniformsSync unsafeEvalSupported',
    // Each compiles shaders or reads pixels to learn a limit that we stay well under.
    probes: `checkMaxIfStatementsInShader maxRecommendedTextures getMaxFragmentPrecision
      canUseNewCanvasBlendModes`,
    collectors: 'SchedulerSystem TextureGCSystem RenderableGCSystem',
    messages: 'HelloSystem deprecation globalHooks',
    containerFeatures: `effectsMixin findMixin measureMixin cacheAsTextureMixin
      onRenderMixin getFastGlobalBoundsMixin toLocalGlobalMixin CustomRenderPipe`,
    webGpu: 'GpuProgram ShaderOverrides',
  },

  replacements: {
    Ticker: '{ system: {} }',
    TexturePool: '{ setScreenSize() {}, removeScreen() {} }',
    CanvasPool: '{ setScreenSize() {}, removeScreen() {} }',
    canvasUtils: '{ getCanvasSource: (texture) => texture.source.resource }',
    mapCanvasBlendModesToPixi: "() => ({ normal: 'source-over' })",
    mapFormatToGlInternalFormat: '(gl) => ({ bgra8unorm: gl.RGBA })',
    mapFormatToGlFormat: '(gl) => ({ bgra8unorm: gl.RGBA })',
    mapFormatToGlType: '(gl) => ({ bgra8unorm: gl.UNSIGNED_BYTE })',
  },

  functions: {
    compileHighShaderToProgram: 'compileHighShaderGpuProgram',
    AbstractRenderer: 'clear generateTexture',
    Batcher: 'packIndex',
    BlendModePipe: '_beginAdvancedBlendMode _ensureFilterEffect _endAdvancedBlendMode',
    Bounds: 'rectangle addFrame addBoundsMask applyMatrix fit fitBounds addVertexData pad ceil',
    CanvasColorMaskPipe: 'push pop execute',
    CanvasRenderTargetAdaptor: 'copyToTexture copyDepthTexture',
    CanvasTextureSystem: 'generateCanvas getPixels',
    childrenHelperMixin: 'setChildIndex swapChildren reparentChild reparentChildAt replaceChild',
    Color: `toRgbaString toUint8RgbArray toRgbArray toBgrNumber toLittleEndianNumber multiply
      premultiply toPremultiplied toHexa isColorLike`,
    ColorMaskPipe: 'push pop execute',
    Container: `disableRenderGroup isRenderGroup worldTransform rotation angle pivot skew origin
      width height getSize setSize _updateSkew updateTransform setFromMatrix tint blendMode culled`,
    DefaultBatcher: 'packAttributes',
    GCSystem: `addResource removeResource run updateRenderableGCTick runOnResource _createHashClone
      runOnHash prerender postrender _updateInstructionGCTick`,
    Geometry: 'vertexCount bounds',
    getGlobalMixin: 'getGlobalAlpha getGlobalTransform getGlobalTint',
    GlBufferSystem: 'bindBufferBase bindBufferRange',
    GlProgram: 'fragmentOutputMask',
    GlRenderTargetAdaptor: `copyToTexture copyDepthTexture _setDrawBuffers _getDrawBuffers
      finishRenderPass _clearEachAttachment _initDepth _attachMsaaDepthStencil _initStencil
      _attachDepthStencilTexture _getDepthStencilAttachmentPoint _resizeStencil`,
    GlShaderSystem: 'bindUniformBlock',
    GlTextureSystem: `_bindSampler _initSampler _getGlSampler _initEmptyTexture3D
      _initEmptyTextureCube getMsaaRenderBuffer generateCanvas getPixels resetState`,
    Matrix: 'apply applyInverse rotate setTransform prepend decompose invert toString',
    Rectangle: 'contains strokeContains intersects fit ceil enlarge containsRect pad toString',
    RenderGroup: `enableCacheAsTexture updateCacheTexture getChildren _getChildren
      inverseWorldTransform textureOffsetInverseTransform cacheToLocalTransform`,
    RenderGroupPipe: '_addRenderableCacheAsTexture _executeCacheAsTexture',
    RenderTarget: 'ensureDepthStencilTexture _createDepthStencilTexture',
    RenderTargetSystem: `getBindState frontFaceInverted clear pop finishRenderPass copyToTexture
      copyDepthTexture ensureDepthStencil`,
    Shader: 'addResource from',
    Sprite: 'from sourceBounds updateBounds width height getSize setSize',
  },
};

/** pixi's parser of colour names. We give pixi no colours. */
export const UNUSED_COLORD: Unused = {
  folder: '/node_modules/colord/',
  modules: { parser: 'index names' },
};
