# The project that `run` builds for each platform. It takes the runtime in as a game's own project would.
cmake_minimum_required(VERSION 3.22)
project(TiltyardPlatforms LANGUAGES C CXX)

set(TILTYARD_RUNTIME_ONLY ON)
add_subdirectory(../.. tiltyard)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${Tiltyard_BINARY_DIR}/bin) # Where Windows finds the DLL.
include(Build.cmake)
if(EMSCRIPTEN)
    target_compile_options(checksums PRIVATE -ffreestanding) # See wasm.cmake.
    target_link_options(checksums PRIVATE -O1 -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sWASM_ASYNC_COMPILATION=0)
endif()
