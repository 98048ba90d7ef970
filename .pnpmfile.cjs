module.exports = {
  hooks: {
    // Only an install from a git URL needs esbuild. A published package is built, and is spared its install script.
    beforePacking(manifest) {
      if (manifest.name === "skillcheck") delete manifest.dependencies.esbuild;
      return manifest;
    },
  },
};
