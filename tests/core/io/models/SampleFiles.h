#pragma once

#include "core/animation/Model.h"

#include <QByteArray>
#include <QJsonObject>
#include <QTemporaryDir>

// Small model files, written out here by the formats' own rules. Each has a node `arm` with one triangle, of the
// corners (0, 0, 0), (0.25, 0, 0) and (0, 1, 0) in metres with Y up, and an empty node `tip` at the last of them.
namespace tiltyard::test {

/// A glTF file to add to.
class GltfBuilder {
public:
    GltfBuilder();

    /// Adds a JSON object to a top-level list and returns its index.
    int add(const QString& list, const QString& object);
    int addAccessor(const QByteArray& data, int count, const QString& fields);
    int addFloats(const std::vector<float>& numbers, int width);

    /// One channel on `arm`.
    void addClip(const QString& name, const QString& path, const QString& interpolation,
                 const std::vector<float>& times, const std::vector<float>& values);

    /// Replaces a top-level key.
    void set(const QString& key, const QString& value);

    /// With its data inside unless `uri` names a file for it.
    QByteArray text(const QString& uri = {}) const;
    const QByteArray& data() const { return data_; }

private:
    QJsonObject gltf_;
    QByteArray data_;
};

/// Options for a sample file, whose clip rotates `arm` by 90 degrees about the forward axis in 1 s.
struct SampleOptions {
    double unitsPerMetre = 1;
    bool zUp = false;
    int frameRate = 30;
    QString clipName = QStringLiteral("swing");
    double preRotation = 0; ///< FBX only: degrees about X, outside the keys.
    bool withMesh = true;   ///< FBX only.
    QString texture;        ///< FBX only.
};

QByteArray gltfText(const SampleOptions& options);
QByteArray fbxText(const SampleOptions& options);
QByteArray colladaText(const SampleOptions& options);
QByteArray objText();

/// A folder of its own to import from.
class ImportFolder {
public:
    QString write(const QString& name, const QByteArray& bytes) const;

    /// Aborts if the import fails.
    Model imported(const QString& name, const QByteArray& bytes) const;

    /// The error message in English, or empty if the import succeeds.
    QString importError(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir folder_;
};

/// In English, one a line.
QString warningsOf(const Model& model);

Vec3 jointPosition(const Model& model, const std::string& joint, double time = -1);

} // namespace tiltyard::test
