#pragma once

#include "core/animation/Clip.h"
#include "core/text/Message.h"

#include <glm/vec4.hpp>

#include <array>
#include <cstdint>

// An imported model: metres, Y up, anticlockwise triangles. It is shared and immutable.
namespace tiltyard::inline animation {

/// Plain numbers with no padding, so that a mesh is stored and hashed as it lies in memory.
struct Vertex {
    glm::vec3 position{0};
    glm::vec3 normal{0, 1, 0};
    glm::vec2 uv{0};                                        ///< (0, 0) is the top left of the image, as in glTF.
    glm::vec4 weights{1, 0, 0, 0};                          ///< They sum to 1.
    std::array<std::uint16_t, 4> bindings{};                ///< Indices into the mesh's `bindings`.
    std::array<std::uint8_t, 4> colour{255, 255, 255, 255}; ///< sRGB and alpha. It multiplies the material's.

    bool operator==(const Vertex&) const = default;
};

/// A vertex bound to `joint` lies at the joint's model matrix * `inverseBind` * its position.
struct Binding {
    int joint = 0;
    Mat4 inverseBind{1};

    bool operator==(const Binding&) const = default;
};

/// Vertex data that only an export reads. Each list is empty, or has one entry for each vertex of its mesh.
struct ExportAttributes {
    /// The file's UV sets, before any texture's transform. There are none if `Vertex::uv` is the only one.
    std::vector<std::vector<glm::vec2>> uvSets;
    std::vector<glm::vec4> tangents; ///< `w` is the handedness, as in glTF.

    bool operator==(const ExportAttributes&) const = default;
};

/// Triangles of one material. A rigid mesh has one binding, to its own joint, so every mesh is drawn the same way.
struct Mesh {
    std::string name; ///< Its joint's name, which the meshes of one node share. `hiddenMeshes` lists these.
    int joint = 0;
    int material = 0;
    bool skinned = false;
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices; ///< Three a triangle.
    std::vector<Binding> bindings;
    ExportAttributes forExport;

    bool operator==(const Mesh&) const = default;
};

struct Texture {
    std::string name;
    std::string bytes; ///< An image file as it was found, such as a PNG or a JPEG.

    bool operator==(const Texture&) const = default;
};

inline constexpr int noTexture = -1;

/// What the alpha of a surface does: nothing, cut holes where it is below a cut-off, or let the background through.
enum class AlphaMode : std::uint8_t { Opaque, Mask, Blend };

enum class TextureWrap : std::uint8_t { Repeat, Clamp, Mirror };

enum class TextureFilter : std::uint8_t {
    Default,
    Nearest,
    Linear,
    NearestMipmapNearest,
    LinearMipmapNearest,
    NearestMipmapLinear,
    LinearMipmapLinear,
};

struct TextureSampler {
    TextureWrap wrapU = TextureWrap::Repeat;
    TextureWrap wrapV = TextureWrap::Repeat;
    TextureFilter magFilter = TextureFilter::Default;
    TextureFilter minFilter = TextureFilter::Default;

    bool operator==(const TextureSampler&) const = default;
};

/// As glTF's `KHR_texture_transform`: scale, then rotate, then offset.
struct UvTransform {
    glm::vec2 offset{0};
    float rotation = 0; ///< Radians.
    glm::vec2 scale{1};

    bool operator==(const UvTransform&) const = default;
};

/// How a texture is laid on a mesh.
struct TextureMapping {
    TextureSampler sampler;
    int uvSet = 0; ///< In `ExportAttributes::uvSets`.
    UvTransform transform;

    bool operator==(const TextureMapping&) const = default;
};

enum class MapKind : std::uint8_t { MetalRoughness, Normal, Occlusion, Emissive, Extension };

/// A texture of a material other than its colour.
struct MaterialMap {
    MapKind kind = MapKind::Normal;
    int texture = noTexture;
    TextureMapping mapping;
    float strength = 1;        ///< Of a normal or occlusion map.
    std::string extensionPath; ///< For `Extension`: a JSON pointer into `ExportMaterial::gltfExtensions`.

    bool operator==(const MaterialMap&) const = default;
};

/// The part of a material that only an export reads.
struct ExportMaterial {
    TextureMapping colourMapping; ///< Its UV set and transform are already applied to `Vertex::uv`.
    std::vector<MaterialMap> maps;
    glm::vec3 emissive{0};      ///< Linear.
    std::string gltfExtensions; ///< The source's `KHR_materials_*` extensions as a JSON object, or empty.

    bool operator==(const ExportMaterial&) const = default;
};

struct Material {
    std::string name;
    glm::vec4 colour{0.8F, 0.8F, 0.8F, 1}; ///< Linear. It multiplies the texture.
    int texture = noTexture;
    float metallic = 0;
    float roughness = 0.8F;
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F; ///< For `Mask`.
    bool doubleSided = true;
    ExportMaterial forExport;

    /// A material named `team` is drawn in the colour of its actor's team.
    bool usesTeamColour() const { return name == "team"; }

    bool operator==(const Material&) const = default;
};

struct DeclaredBone {
    std::string bone; ///< As VRM 0 names it, such as `leftUpperArm`.
    int joint = 0;

    bool operator==(const DeclaredBone&) const = default;
};

struct Model {
    Skeleton skeleton;
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<Texture> textures;
    std::vector<Clip> clips; ///< Names are unique.
    std::vector<Message> warnings;
    std::vector<DeclaredBone> declaredBones; ///< The humanoid map that a VRM file brings.
    std::vector<Message> exportLosses; ///< What the file has that was not read, and that only an export would miss.

    /// Null if there is none. `Armature|Run`, as other programs show it, finds `Run`.
    const Clip* findClip(std::string_view name) const;
    std::size_t triangleCount() const;

    /// Each name once, in order.
    std::vector<std::string> meshNames() const;

    bool operator==(const Model&) const = default;
};

} // namespace tiltyard::inline animation
