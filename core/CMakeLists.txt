# Unoptimised vector maths is too slow to play under the sanitizers.
set(CMAKE_CXX_FLAGS_SANITIZED -O1)

# The runtime: the standard library and glm, no Qt.
tiltyard_library(text)

tiltyard_library(geometry USES glm::glm)

tiltyard_library(animation USES tiltyard::geometry tiltyard::text)

tiltyard_library(model USES tiltyard::animation)

tiltyard_library(events USES tiltyard::model)

tiltyard_library(solids USES tiltyard::model)

tiltyard_library(volumes USES tiltyard::solids tiltyard::events)

tiltyard_library(flight USES tiltyard::volumes)

tiltyard_library(melee USES tiltyard::solids tiltyard::events)

tiltyard_library(sim USES tiltyard::flight tiltyard::melee)

tiltyard_library(codec USES tiltyard::events nlohmann_json::nlohmann_json)

tiltyard_library(runtime USES tiltyard::sim tiltyard::codec)

# The tools' side.
tiltyard_shared_headers(core Qt6::Core QCoreApplication QDir QFile QMetaType QObject QString QStringList QVariant)
set(shared_headers core)

tiltyard_library(io USES tiltyard::codec Qt6::Core PRIVATE assimp::assimp tiltyard::resources)

tiltyard_library(analysis USES tiltyard::io tiltyard::sim Qt6::Concurrent)

tiltyard_library(exchange USES tiltyard::analysis tiltyard::runtime)

tiltyard_folder_extras()
