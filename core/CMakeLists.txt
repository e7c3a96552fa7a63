# Unoptimised vector maths is too slow to play under the sanitizers.
set(CMAKE_CXX_FLAGS_SANITIZED -O1)

# The runtime: the standard library and glm, no Qt. Only what `tiltyard.h` marks is visible outside it.
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# Compiled file by file, most of the time would go on the standard library's headers.
if(TILTYARD_COMPILE_HEADERS)
    tiltyard_shared_headers(standard glm::glm array cmath mutex)
    set(shared_headers standard)
endif()

tiltyard_library(text)

tiltyard_library(geometry USES glm::glm)

tiltyard_library(animation USES tiltyard::geometry tiltyard::text)

tiltyard_library(model USES tiltyard::animation)

tiltyard_library(events USES tiltyard::model)

tiltyard_library(solids USES tiltyard::model)

tiltyard_library(volumes USES tiltyard::solids tiltyard::events)

tiltyard_library(flight USES tiltyard::volumes)

tiltyard_library(navigation USES tiltyard::volumes)

tiltyard_library(melee USES tiltyard::solids tiltyard::events)

tiltyard_library(sim USES tiltyard::flight tiltyard::navigation tiltyard::melee)

tiltyard_library(codec USES tiltyard::events)

tiltyard_library(runtime USES tiltyard::sim tiltyard::codec)

if(TILTYARD_RUNTIME_ONLY)
    tiltyard_folder_extras()
    return()
endif()

# The tools' side.
tiltyard_library(tasks)

tiltyard_library(retarget USES tiltyard::model tiltyard::tasks)

tiltyard_library(posing USES tiltyard::retarget)

tiltyard_library(gltf USES tiltyard::codec nlohmann_json::nlohmann_json)

# Debian's Recast comes with no CMake package.
find_path(RECAST_INCLUDE_DIR recastnavigation/Recast.h REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
tiltyard_library(baking USES tiltyard::navigation tiltyard::tasks PRIVATE ${RECAST_LIBRARY})
target_include_directories(tiltyard_baking SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})

tiltyard_shared_headers(core Qt6::Core QCoreApplication QDir QFile QMetaType QObject QString QStringList QVariant)
set(shared_headers core)

foreach(package TinyGLTF draco meshoptimizer pugixml)
    find_package(${package} REQUIRED)
endforeach()
find_library(STB_LIBRARY stb REQUIRED)
tiltyard_library(io USES tiltyard::gltf tiltyard::posing tiltyard::baking Qt6::Core
    PRIVATE assimp::assimp TinyGLTF::TinyGLTF draco::draco meshoptimizer::meshoptimizer pugixml::pugixml
    ${STB_LIBRARY} tiltyard::resources)

tiltyard_library(validation USES tiltyard::io tiltyard::melee)

tiltyard_library(exchange USES tiltyard::validation tiltyard::runtime)

tiltyard_library(previews USES tiltyard::io tiltyard::sim)

tiltyard_library(authoring USES tiltyard::io tiltyard::sim)

tiltyard_library(checks USES tiltyard::validation tiltyard::authoring tiltyard::previews)

tiltyard_library(reports USES tiltyard::authoring tiltyard::previews Qt6::Concurrent)

tiltyard_optimise_lightly(tiltyard_exchange tiltyard_previews tiltyard_checks tiltyard_reports)

tiltyard_folder_extras()
