#pragma once

#include "core/text/Message.h"

#include <pugixml.hpp>

#include <vector>

namespace tiltyard::io {

/// Rewrites the valid forms of meshes and skins that Assimp refuses or misreads. Returns a warning for each thing that
/// is left out.
std::vector<Message> normaliseColladaGeometry(pugi::xml_node root);

} // namespace tiltyard::io
