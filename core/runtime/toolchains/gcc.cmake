# The host, with GCC and libstdc++.
set(CMAKE_C_COMPILER gcc)
set(CMAKE_CXX_COMPILER g++)
