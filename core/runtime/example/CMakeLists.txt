cmake_minimum_required(VERSION 3.22)
project(Replay LANGUAGES C)

find_package(Tiltyard 0.1 REQUIRED)

add_executable(replay replay.c)
target_link_libraries(replay PRIVATE Tiltyard::runtime)
