#pragma once

#include "core/io/import/Importer.h"

#include <QByteArray>

#include <optional>

// An `ImportResult` as bytes: what the importer process prints, and what the cache keeps.
namespace tiltyard::io {

QByteArray encodeImport(const ImportResult& result);
std::optional<ImportResult> decodeImport(const QByteArray& bytes);

} // namespace tiltyard::io
