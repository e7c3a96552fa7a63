#include "core/io/import/ImportCodec.h"

#include "core/codec/ModelCodec.h"

#include <QDataStream>
#include <QIODevice>

#include <algorithm>

// An error travels as a model of two warnings: its location and its cause. The humanoid map travels beside the
// model, since bundles have no use for it.
namespace tiltyard::io {

QByteArray encodeImport(const ImportResult& result) {
    const bool loaded = static_cast<bool>(result.model);
    Model failure;
    if (!loaded) {
        failure.warnings = {result.model.error().location, result.model.error().cause};
    }
    QByteArray bytes;
    const Model& model = loaded ? *result.model : failure;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << loaded << result.files.join(QChar::Null) << static_cast<quint32>(model.declaredBones.size());
    for (const DeclaredBone& declared : model.declaredBones) {
        stream << QByteArray::fromStdString(declared.bone) << declared.joint;
    }
    return bytes.append(codec::encodeModel(model));
}

std::optional<ImportResult> decodeImport(const QByteArray& bytes) {
    QDataStream stream(bytes);
    bool loaded = false;
    QString files;
    quint32 boneCount = 0;
    stream >> loaded >> files >> boneCount;
    std::vector<DeclaredBone> bones;
    while (bones.size() < boneCount && stream.status() == QDataStream::Ok) {
        QByteArray bone;
        int joint = 0;
        stream >> bone >> joint;
        bones.push_back({bone.toStdString(), joint});
    }
    const QByteArrayView rest = QByteArrayView(bytes).sliced(stream.device()->pos());
    Result<Model> model = codec::decodeModel({rest.data(), static_cast<std::size_t>(rest.size())});
    const auto isOnJoint = [&](const DeclaredBone& bone) {
        return bone.joint >= 0 && bone.joint < model->skeleton.size();
    };
    if (!model || (!loaded && model->warnings.size() != 2) || !std::ranges::all_of(bones, isOnJoint)) {
        return std::nullopt;
    }
    model->declaredBones = std::move(bones);
    if (!loaded) {
        model = Error{{}, model->warnings[0], model->warnings[1]};
    }
    return ImportResult{std::move(model), files.split(QChar::Null, Qt::SkipEmptyParts)};
}

} // namespace tiltyard::io
