#pragma once

#include "core/animation/Model.h"
#include "core/io/import/ModelFiles.h"

#include <nlohmann/json.hpp>

namespace tiltyard::io {

/// A glTF or GLB file, read ahead of Assimp for what Assimp loses or gets wrong: step and cubic keys, quantised
/// meshes, percent-encoded paths, repeated node names, skins without bind matrices and extensions that it ignores.
class GltfFile {
public:
    GltfFile(const QByteArray& bytes, ModelFiles& files);

    /// Puts into `files` a plain glTF of the meshes, nodes and materials under `name`, which is for Assimp to read.
    void simplifyInto(ModelFiles& files, const QString& name);

    /// Adds the clips to the model that Assimp read from that file, and marks the joints of skins.
    void complete(Model& model) const;

private:
    struct AccessorData {
        std::size_t width = 1;
        std::vector<double> values;
    };

    const nlohmann::json& entry(const char* list, const nlohmann::json& index) const;
    QByteArrayView bufferView(const nlohmann::json& index) const;
    void readElements(const nlohmann::json& source, int componentType, AccessorData& into) const;
    AccessorData readAccessor(const nlohmann::json& index) const;
    void dequantise();
    void completeSkins();
    Clip clipOf(const nlohmann::json& animation, Model& model, const std::vector<int>& jointOfNode) const;

    nlohmann::json json_;
    nlohmann::json animations_;
    std::vector<QByteArray> buffers_;
};

} // namespace tiltyard::io
