#pragma once

#include "core/io/import/Importer.h"

#include <QByteArray>

#include <optional>

// An `Import` as bytes: what the importing program prints, and what the cache keeps.
namespace tiltyard {

QByteArray encodeImport(const Import& result);
std::optional<Import> decodeImport(const QByteArray& bytes);

} // namespace tiltyard
