#pragma once

#include "core/animation/Model.h"
#include "core/io/import/ModelFiles.h"

#include <set>

// What the readers of all formats share while they fill a `Model`.
namespace tiltyard::io {

void checkTriangleLimit(std::uint64_t count);
void checkNodeLimits(int count, int depth);

/// Old files name things in a code page, which is read as Latin-1 so that every name is valid UTF-8.
std::string nameInUtf8(std::string_view name);

/// Warns if the name of a joint, mesh, material or clip was read from `file` in that way.
void warnOfLatin1Names(Model& model, const QByteArray& file);

/// From sRGB and alpha, each from 0 to 1.
std::array<std::uint8_t, 4> packedColour(const glm::dvec4& colour);

/// Keeps the four heaviest. The vertex starts with weights of 0.
void addWeight(Vertex& vertex, std::size_t binding, float weight);

/// Binds the vertices that have no weight to the mesh's own joint, and makes the weights of each sum to 1.
void completeBindings(Mesh& mesh);

inline constexpr int maxUvSets = 8;

enum class TextureUse : std::uint8_t { Drawn, Exported };

/// Adds the image at `path` and returns its index. One that cannot be found is `noTexture`, and a warning if it is
/// drawn.
int addTextureFile(QString path, TextureUse use, ModelFiles& files, Model& model);

void warnOnce(Model& model, const Message& warning);

/// `what` is a noun phrase, such as "morph targets".
void addExportLoss(Model& model, const Message& what);

/// Keys that are left out because they animate no transform, or no node of the scene.
void warnOfPropertyKeys(Model& model, const std::string& property);
void warnOfStrayKeys(Model& model, const std::string& target);

/// One warning for all `joints`, if there are any. The first few names take the place of `%1`.
void warnOfJoints(Model& model, const std::set<int>& joints, Text warning);

} // namespace tiltyard::io
