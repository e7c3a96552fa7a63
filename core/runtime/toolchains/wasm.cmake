# WebAssembly, with Debian 12's Emscripten 3.1.6. Its Clang 14 and libc++ 13 lack much of C++20, so it is given Clang 16
# and the headers of libc++ 16, set to the ABI of its own library. A file with `main(argc, argv)` needs
# -ffreestanding, without which Clang 16 gives that function a name that this Emscripten does not look for.
set(setup ${CMAKE_BINARY_DIR}/emscripten)
file(READ /usr/share/emscripten/.emscripten config)
file(CONFIGURE OUTPUT ${setup}/config CONTENT "${config}\nCLANG_ADD_VERSION = '16'\n")
file(CONFIGURE OUTPUT ${setup}/include/__config_site CONTENT [[
#define _LIBCPP_ABI_NAMESPACE __2
#define _LIBCPP_HAS_MUSL_LIBC
#define _LIBCPP_HAS_NO_VENDOR_AVAILABILITY_ANNOTATIONS
#define _LIBCPP_ENABLE_ASSERTIONS_DEFAULT 0
]])

set(CMAKE_C_FLAGS_INIT "--em-config ${setup}/config -Wno-version-check")
set(CMAKE_CXX_FLAGS_INIT
    "${CMAKE_C_FLAGS_INIT} -nostdinc++ -isystem ${setup}/include -isystem /usr/lib/llvm-16/include/c++/v1")
include(/usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/DebianGlm.cmake)
