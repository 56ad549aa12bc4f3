# shellcheck shell=bash
# The packages of bindings/. Each builds only the physics, in a folder of its own.

# build_c_library FOLDER [CMAKE OPTION...]
build_c_library() {
  cmake -S . -B "$1" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_FLAGS_RELEASE='-O2 -DNDEBUG' \
    -DCMAKE_UNITY_BUILD=ON -DLOFTWIRE_TOP_LAYER=physics -DLOFTWIRE_C_LIBRARY=ON -DLOFTWIRE_WERROR="${CI:-OFF}" "${@:2}" >/dev/null
  cmake --build "$1"
}

project_version() { sed -n 's/^project(loftwire VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt; }

# stage FOLDER FILE... fills a new folder with those files, the licence and the manual's page.
stage() {
  rm -rf "$1"
  mkdir -p "$1"
  cp -r "${@:2}" LICENSE "$1"
  cp docs/libraries.md "$1/README.md"
}

package_c() {
  need libraries windows_compiler
  build_c_library build/c/linux
  build_c_library build/c/windows --toolchain "$PWD/cmake/windows.cmake"
  local name
  name=loftwire-c-$(project_version)
  stage "build/c/$name" bindings/c/{loftwire.h,example.c} bindings/csharp/*.cs build/c/linux/libloftwire.so \
    build/c/windows/{loftwire.dll,libloftwire.dll.a}
  (cd build/c && cmake -E tar cf "$name.zip" --format=zip "$name")
}

package_python() {
  need libraries python
  build_c_library build/c/linux
  rm -rf build/python
  stage build/python/source bindings/python/loftwire
  cp build/c/linux/libloftwire.so build/python/source/loftwire
  sed "s/@VERSION@/$(project_version)/" bindings/python/pyproject.toml >build/python/source/pyproject.toml
  # The system's own Python is the one that has Debian's modules.
  /usr/bin/python3 -m build --wheel --no-isolation --outdir build/python \
    "--config-setting=--build-option=--plat-name=linux_$(uname -m)" build/python/source | tail -1
}

# Debian's Emscripten is too old for C++20's ranges, so it comes from conda-forge unless one is on the path.
need_emscripten() {
  command -v em++ >/dev/null && return
  local folder=$PWD/build/emscripten
  if [[ ! -f $folder/ready ]]; then
    command -v micromamba >/dev/null || {
      echo "Install Emscripten 4 or later, or micromamba so that this script can fetch it." >&2
      return 1
    }
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge --override-channels emscripten=4 >&2
    touch "$folder/ready"
  fi
  export PATH=$PATH:$folder/bin CONDA_PREFIX=$folder
}

package_wasm() {
  need libraries node
  need_npm web
  need_emscripten
  local toolchain
  toolchain=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake
  build_c_library build/c/wasm --toolchain "$toolchain" -DCMAKE_CXX_FLAGS='-fno-exceptions -fno-rtti'
  rm -rf build/wasm
  stage build/wasm/package bindings/js/package.json
  gzip -9 --no-name --keep --force build/c/wasm/loftwire.wasm
  node bindings/js/build.mjs build/wasm build/c/wasm/loftwire.wasm.gz
  web/node_modules/.bin/tsc --project bindings/js --noEmit false --declaration --emitDeclarationOnly --outDir build/wasm/types
  cp build/wasm/types/src/{index,values,handles}.d.ts build/wasm/package/dist
  npm pkg set version="$(project_version)" --prefix build/wasm/package
  npm pack ./build/wasm/package --pack-destination build/wasm --loglevel=error
}
