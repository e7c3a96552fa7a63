#pragma once

#include "core/authoring/import/ImportPlan.h"

#include <QTabWidget>

class QListWidget;
class QTreeWidget;

namespace tiltyard::weapons {

/// Lists a model's clips with their lengths and roles, its meshes, its joints and what the importer warns of.
class ModelContents : public QTabWidget {
    Q_OBJECT

public:
    explicit ModelContents(authoring::ImportPlan& plan);

    /// Only a character's meshes can be hidden, and only its clips have `roles`.
    void updateForKind(const std::vector<ClipAlias>& roles);

    /// The selected one, or else the first. Null if the model has none.
    const Clip* currentClip() const;

signals:
    void currentClipChanged();
    void hiddenMeshesChanged();

private:
    authoring::ImportPlan& plan_;
    QTreeWidget* clips_;
    QListWidget* meshes_;
};

} // namespace tiltyard::weapons
