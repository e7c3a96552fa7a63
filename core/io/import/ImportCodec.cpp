#include "core/io/import/ImportCodec.h"

#include "core/codec/ModelCodec.h"

#include <QDataStream>
#include <QIODevice>

// An error travels as a model of two warnings: its location and its cause.
namespace tiltyard::io {

QByteArray encodeImport(const ImportResult& result) {
    const bool loaded = static_cast<bool>(result.model);
    Model failure;
    if (!loaded) {
        failure.warnings = {result.model.error().location, result.model.error().cause};
    }
    QByteArray bytes;
    QDataStream(&bytes, QIODevice::WriteOnly) << loaded << result.files.join(QChar::Null);
    return bytes.append(codec::encodeModel(loaded ? *result.model : failure));
}

std::optional<ImportResult> decodeImport(const QByteArray& bytes) {
    QDataStream stream(bytes);
    bool loaded = false;
    QString files;
    stream >> loaded >> files;
    const QByteArrayView rest = QByteArrayView(bytes).sliced(stream.device()->pos());
    Result<Model> model = codec::decodeModel({rest.data(), static_cast<std::size_t>(rest.size())});
    if (!model || (!loaded && model->warnings.size() != 2)) {
        return std::nullopt;
    }
    if (!loaded) {
        model = Error{{}, model->warnings[0], model->warnings[1]};
    }
    return ImportResult{std::move(model), files.split(QChar::Null, Qt::SkipEmptyParts)};
}

} // namespace tiltyard::io
