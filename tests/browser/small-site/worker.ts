postMessage(VERSION);
