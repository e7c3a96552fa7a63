#pragma once

#include "core/text/Message.h"

#include <QByteArray>
#include <QDir>
#include <QHash>
#include <QStringList>

#include <optional>

namespace tiltyard::io {

/// Thrown by any step of an import that finds the model unusable. It goes no further than `importModel`.
struct ImportError {
    Message cause;
    Message location;
};

/// `detail` is what a library said of it.
Message damagedFile(const QString& detail);
[[noreturn]] void rejectAsDamaged(const QString& detail);
[[noreturn]] void rejectEmptyModel();

/// The files of one import, by their paths from the model's folder. It remembers which were asked for.
class ModelFiles {
public:
    explicit ModelFiles(const QDir& folder) : folder_(folder) {}

    /// Nothing if there is no ordinary file of that name.
    std::optional<QByteArray> read(const QString& name);

    /// From now on `name` has these bytes, whatever is on the disk.
    void substitute(const QString& name, const QByteArray& bytes) { cache_[name] = bytes; }

    const QStringList& requested() const { return requested_; }

private:
    QDir folder_;
    QHash<QString, std::optional<QByteArray>> cache_;
    QStringList requested_;
};

/// A text file as UTF-8 with no byte order mark.
QByteArray recodedModelText(const QByteArray& bytes);

} // namespace tiltyard::io
