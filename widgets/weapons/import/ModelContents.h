#pragma once

#include <QTabWidget>

class QListWidget;
class QTreeWidget;

namespace tiltyard::weapons {

struct ImportPlan;

/// Lists a model's clips with their lengths and roles, its meshes, its joints and what the importer warns of.
class ModelContents : public QTabWidget {
    Q_OBJECT

public:
    explicit ModelContents(ImportPlan& plan);

    /// Only a character's meshes can be hidden, and only its clips have roles.
    void updateForKind();

signals:
    void hiddenMeshesChanged();

private:
    ImportPlan& plan_;
    QTreeWidget* clips_;
    QListWidget* meshes_;
};

} // namespace tiltyard::weapons
