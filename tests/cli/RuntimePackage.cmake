# Builds the runtime with Qt, Assimp and nlohmann-json out of reach and installs it. Then builds its example against the
# installed package, and compares what the example prints.
cmake_minimum_required(VERSION 3.22)
set(work ${BUILD}/runtime-package)
file(REMOVE_RECURSE ${work})

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
    set(printed "${printed}" PARENT_SCOPE)
endfunction()

run(${CMAKE_COMMAND} -S ${ROOT} -B ${work}/runtime -G ${GENERATOR} --no-warn-unused-cli -DTILTYARD_RUNTIME_ONLY=ON
    -DCMAKE_BUILD_TYPE=None -DCMAKE_UNITY_BUILD=ON -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
    -DCMAKE_DISABLE_FIND_PACKAGE_assimp=ON -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON)
run(${CMAKE_COMMAND} --build ${work}/runtime)
run(${CMAKE_COMMAND} --install ${work}/runtime --prefix ${work}/prefix)
run(${CMAKE_COMMAND} -S ${work}/prefix/${EXAMPLE} -B ${work}/build -G ${GENERATOR} -DCMAKE_PREFIX_PATH=${work}/prefix)
run(${CMAKE_COMMAND} --build ${work}/build)
run(${CLI} export ${PROJECT} --format bundle --out ${work})
run(${CLI} simulate ${PROJECT})
set(expected "${printed}")
run(${work}/build/replay ${work}/game.tybundle)
if(printed STREQUAL "" OR NOT printed STREQUAL expected)
    message(FATAL_ERROR "The example printed:\n${printed}\nThe command line printed:\n${expected}")
endif()
