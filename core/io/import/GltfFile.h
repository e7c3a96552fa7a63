#pragma once

#include "core/animation/Model.h"
#include "core/io/import/ModelFiles.h"

#include <nlohmann/json.hpp>

namespace tiltyard {

/// A glTF or GLB file, read ahead of Assimp for what Assimp loses or gets wrong: step and cubic keys, quantised
/// meshes, percent-encoded paths, repeated node names, skins without bind matrices and extensions that it ignores.
class GltfFile {
public:
    GltfFile(const QByteArray& bytes, ModelFiles& files);

    /// Puts into `files` a plain glTF of the meshes, nodes and materials under `name`, which is for Assimp to read.
    void simplifyInto(ModelFiles& files, const QString& name);

    /// Gives the model that Assimp made of that its clips, and marks the joints of skins.
    void complete(Model& model) const;

private:
    struct Numbers {
        std::size_t width = 1;
        std::vector<double> values;
    };

    const nlohmann::json& entry(const char* list, const nlohmann::json& index) const;
    QByteArrayView view(const nlohmann::json& index) const;
    void readElements(const nlohmann::json& place, int componentType, Numbers& into) const;
    Numbers numbers(const nlohmann::json& index) const;
    void dequantise();
    void completeSkins();
    Clip clipOf(const nlohmann::json& animation, Model& model, const std::vector<int>& jointOfNode) const;

    nlohmann::json json_;
    nlohmann::json animations_;
    std::vector<QByteArray> buffers_;
};

} // namespace tiltyard
