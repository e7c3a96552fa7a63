#pragma once

#include "core/animation/Model.h"

#include <QByteArray>
#include <QJsonObject>
#include <QTemporaryDir>

// Small model files, written out here by the formats' own rules. Each has a node `arm` with one triangle, of the
// corners (0, 0, 0), (0.25, 0, 0) and (0, 1, 0) in metres with Y up, and an empty node `tip` at the last of them.
namespace tiltyard::test {

/// A glTF file to add to.
class GltfDraft {
public:
    GltfDraft();

    /// Adds a JSON object to a top-level list and returns its place.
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

/// With a clip that turns `arm` by 90 degrees about the way it faces, in 1 s.
struct Authoring {
    double unitsPerMetre = 1;
    bool zUp = false;
    int frameRate = 30;
    QString clipName = QStringLiteral("swing");
    double preRotation = 0; ///< FBX only: degrees about X, outside the keys.
    bool withMesh = true;   ///< FBX only.
    QString texture;        ///< FBX only.
};

QByteArray gltfText(const Authoring& how);
QByteArray fbxText(const Authoring& how);
QByteArray colladaText(const Authoring& how);
QByteArray objText();

/// A folder of its own to import from.
class ImportFolder {
public:
    QString put(const QString& name, const QByteArray& bytes) const;

    /// Aborts if the file is refused.
    Model imported(const QString& name, const QByteArray& bytes) const;

    /// The English of the error, or nothing if there is none.
    QString refusal(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir folder_;
};

Vec3 jointPlace(const Model& model, const std::string& joint, double time = -1);

} // namespace tiltyard::test
