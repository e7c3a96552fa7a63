#include "core/io/import/AssimpScene.h"

#include "core/io/import/ModelBuilding.h"
#include "core/io/import/UniqueNames.h"

#include <assimp/scene.h>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <span>

namespace tiltyard::io {
namespace {

Mat4 fromAssimp(const aiMatrix4x4& matrix) {
    return glm::transpose(Mat4(glm::make_mat4(&matrix.a1)));
}

Vec3 fromAssimp(const aiVector3D& v) {
    return {v.x, v.y, v.z};
}

Quat fromAssimp(const aiQuaternion& q) {
    return {q.w, q.x, q.y, q.z};
}

std::string fromAssimp(const aiString& name) {
    return nameInUtf8(name.C_Str());
}

template <class Key>
auto channelOfKeys(const Key* keys, unsigned count, double ticksPerSecond) {
    Channel<decltype(fromAssimp(keys->mValue))> channel;
    for (const Key& key : std::span(keys, count)) {
        channel.times.push_back(key.mTime / ticksPerSecond);
        channel.values.push_back(fromAssimp(key.mValue));
    }
    return channel;
}

/// In these formats vertex colours are as often a mask for some shader, so those under a texture or all black are not
/// used.
bool showsVertexColours(const aiMesh& mesh, const aiMaterial& material) {
    return mesh.HasVertexColors(0) && material.GetTextureCount(aiTextureType_DIFFUSE) == 0 &&
           material.GetTextureCount(aiTextureType_BASE_COLOR) == 0 &&
           !std::ranges::all_of(std::span(mesh.mColors[0], mesh.mNumVertices), &aiColor4D::IsBlack);
}

class SceneConverter {
public:
    explicit SceneConverter(const aiScene& scene) : scene_(scene) {}

    Model convert() {
        addJoints(*scene_.mRootNode, noJoint, 0);
        for (int joint = 0; joint < model_.skeleton.size(); ++joint) {
            const aiNode& node = *nodes_[static_cast<std::size_t>(joint)];
            for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
                addMesh(*scene_.mMeshes[index], joint);
            }
        }
        for (const aiAnimation* animation : std::span(scene_.mAnimations, scene_.mNumAnimations)) {
            addClip(*animation);
        }
        return std::move(model_);
    }

private:
    void addJoints(const aiNode& node, int parent, int depth) {
        const int joint = model_.skeleton.size();
        checkNodeLimits(joint, depth);
        // Assimp names the root that it adds, and that name gets a suffix if a node of the file has it too.
        const auto containsSameName = [&](const aiNode* child) { return child->FindNode(node.mName) != nullptr; };
        const bool nameClashes =
            parent == noJoint && std::ranges::any_of(std::span(node.mChildren, node.mNumChildren), containsSameName);
        const std::string name = fromAssimp(node.mName) + (nameClashes ? " (scene)" : "");
        jointNamed_.emplace(name, joint);
        nodes_.push_back(&node);
        model_.skeleton.joints.push_back({names_.take(name.empty() ? "node" + std::to_string(joint) : name), parent,
                                          jointPoseOf(fromAssimp(node.mTransformation))});
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            addJoints(*child, joint, depth + 1);
        }
    }

    int jointOf(const aiString& name) const {
        const auto found = jointNamed_.find(fromAssimp(name));
        return found == jointNamed_.end() ? noJoint : found->second;
    }

    void addMesh(const aiMesh& source, int joint) {
        triangles_ += source.mNumFaces;
        checkTriangleLimit(triangles_);
        Mesh mesh{model_.skeleton[joint].name, joint, static_cast<int>(source.mMaterialIndex)};
        for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
            if (face.mNumIndices == 3) {
                mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
            }
        }
        if (mesh.indices.empty()) {
            return;
        }
        aiUVTransform map;
        scene_.mMaterials[source.mMaterialIndex]->Get(AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0), map);
        const bool coloured = showsVertexColours(source, *scene_.mMaterials[source.mMaterialIndex]);
        mesh.vertices.resize(source.mNumVertices);
        for (unsigned i = 0; i < source.mNumVertices; ++i) {
            Vertex& vertex = mesh.vertices[i];
            vertex.position = fromAssimp(source.mVertices[i]);
            vertex.normal = source.HasNormals() ? fromAssimp(source.mNormals[i]) : Vec3(0);
            vertex.weights = glm::vec4(0);
            if (coloured) {
                const aiColor4D& colour = source.mColors[0][i];
                vertex.colour = packedColour({colour.r, colour.g, colour.b, 1});
            }
            if (source.HasTextureCoords(0)) {
                const aiVector3D& uv = source.mTextureCoords[0][i];
                vertex.uv = {uv.x * map.mScaling.x + map.mTranslation.x,
                             1 - uv.y * map.mScaling.y - map.mTranslation.y};
            }
        }
        readForExport(source, coloured, mesh);
        bind(source, mesh);
        model_.meshes.push_back(std::move(mesh));
    }

    void readForExport(const aiMesh& source, bool coloured, Mesh& mesh) {
        const unsigned uvSets = std::min<unsigned>(source.GetNumUVChannels(), maxUvSets);
        for (unsigned set = 0; uvSets > 1 && set < uvSets && source.HasTextureCoords(set); ++set) {
            std::vector<glm::vec2>& uvs = mesh.forExport.uvSets.emplace_back();
            for (unsigned i = 0; i < source.mNumVertices; ++i) {
                const aiVector3D& uv = source.mTextureCoords[set][i];
                uvs.push_back(set == 0 ? mesh.vertices[i].uv : glm::vec2(uv.x, 1 - uv.y));
            }
        }
        if (source.HasVertexColors(0) && !coloured) {
            addExportLoss(model_, say(TY_TEXT("Import", "vertex colours that are all black or lie under a texture")));
        }
        if (source.mNumAnimMeshes > 0) {
            addExportLoss(model_, say(TY_TEXT("Import", "morph targets")));
        }
    }

    void bind(const aiMesh& source, Mesh& mesh) {
        for (const aiBone* bone : std::span(source.mBones, source.mNumBones)) {
            const int joint = jointOf(bone->mName);
            if (joint == noJoint) {
                continue;
            }
            model_.skeleton.joints[static_cast<std::size_t>(joint)].inSkin = true;
            for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights)) {
                addWeight(mesh.vertices.at(weight.mVertexId), mesh.bindings.size(), weight.mWeight);
            }
            mesh.bindings.push_back({joint, fromAssimp(bone->mOffsetMatrix)});
        }
        completeBindings(mesh);
    }

    void addClip(const aiAnimation& animation) {
        constexpr double assimpsDefaultRate = 25;
        const double rate = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : assimpsDefaultRate;
        Clip clip{fromAssimp(animation.mName), animation.mDuration / rate, std::vector<Track>(nodes_.size())};
        for (const aiNodeAnim* keys : std::span(animation.mChannels, animation.mNumChannels)) {
            if (const int joint = jointOf(keys->mNodeName); joint != noJoint) {
                clip.tracks[static_cast<std::size_t>(joint)] = {
                    channelOfKeys(keys->mPositionKeys, keys->mNumPositionKeys, rate),
                    channelOfKeys(keys->mRotationKeys, keys->mNumRotationKeys, rate),
                    channelOfKeys(keys->mScalingKeys, keys->mNumScalingKeys, rate)};
            } else if (const std::string target = fromAssimp(keys->mNodeName);
                       target.find("$AssimpFbx$") == std::string::npos) {
                // Keys on a part of an FBX transform come from `correctFbxTransforms`.
                warnOfStrayKeys(model_, target);
            }
        }
        model_.clips.push_back(std::move(clip));
    }

    const aiScene& scene_;
    Model model_;
    UniqueNames names_;
    std::map<std::string, int> jointNamed_;
    std::vector<const aiNode*> nodes_;
    std::uint64_t triangles_ = 0;
};

double metadataNumber(const aiScene& scene, const std::string& key, double fallback) {
    double wide = 0;
    float single = 0;
    std::int32_t whole = 0;
    const aiMetadata* data = scene.mMetaData;
    if (data && data->Get(key, wide)) {
        return wide;
    }
    if (data && data->Get(key, single)) {
        return single;
    }
    return data && data->Get(key, whole) ? whole : fallback;
}

} // namespace

Model modelOfScene(const aiScene& scene) {
    return SceneConverter(scene).convert();
}

JointPose fbxSpaceOf(const aiScene& scene) {
    const auto axis = [&](const std::string& key, int defaultAxis) {
        Vec3 direction(0);
        direction[static_cast<int>(std::clamp(metadataNumber(scene, key, defaultAxis), 0.0, 2.0))] =
            metadataNumber(scene, key + "Sign", 1) < 0 ? -1 : 1;
        return direction;
    };
    const Vec3 up = axis("UpAxis", 1);
    Vec3 front = axis("FrontAxis", 2);
    if (glm::dot(up, front) != 0) {
        front = up.z != 0 ? Vec3(0, -up.z, 0) : Vec3(0, 0, 1);
    }
    const double centimetres = metadataNumber(scene, "UnitScaleFactor", 1);
    return {Vec3(0), glm::quat_cast(glm::transpose(glm::dmat3(glm::cross(up, front), up, front))),
            Vec3((centimetres > 0 ? centimetres : 1) / 100)};
}

} // namespace tiltyard::io
