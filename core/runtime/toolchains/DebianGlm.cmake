# Debian keeps glm in /usr/include, beside the host's C library, which a cross compiler must not see. This gives glm a
# prefix of its own.
set(glm_prefix ${CMAKE_BINARY_DIR}/glm)
file(COPY /usr/share/cmake/glm/glmConfig.cmake DESTINATION ${glm_prefix}/share/cmake/glm)
file(MAKE_DIRECTORY ${glm_prefix}/include)
file(CREATE_LINK /usr/include/glm ${glm_prefix}/include/glm SYMBOLIC)
set(glm_DIR ${glm_prefix}/share/cmake/glm CACHE PATH "The folder of glm's CMake package")
