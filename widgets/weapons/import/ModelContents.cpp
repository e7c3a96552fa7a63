#include "widgets/weapons/import/ModelContents.h"

#include "core/io/QtText.h"
#include "widgets/controls/Icons.h"
#include "widgets/controls/Numbers.h"

#include <QHeaderView>
#include <QListWidget>
#include <QTreeWidget>

#include <algorithm>

namespace tiltyard::weapons {
namespace {

QTreeWidget* jointTreeOf(const Skeleton& skeleton) {
    auto* tree = new QTreeWidget;
    tree->setHeaderHidden(true);
    tree->setIndentation(10);
    std::vector<QTreeWidgetItem*> items;
    for (const Joint& joint : skeleton.joints) {
        items.push_back(joint.parent == noJoint ? new QTreeWidgetItem(tree)
                                                : new QTreeWidgetItem(items[static_cast<std::size_t>(joint.parent)]));
        items.back()->setText(0, io::toQt(joint.name));
    }
    tree->expandAll();
    return tree;
}

} // namespace

ModelContents::ModelContents(authoring::ImportPlan& plan)
    : plan_(plan), clips_(new QTreeWidget), meshes_(new QListWidget) {
    const Model& model = *plan.model;
    clips_->setRootIsDecorated(false);
    clips_->setHeaderLabels({tr("Clip"), tr("Length"), tr("Role")});
    clips_->header()->setStretchLastSection(false);
    clips_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    clips_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    int withRoles = 0;
    for (const Clip& clip : model.clips) {
        const bool hasRole = std::ranges::count(plan.character.clips, clip.name, &ClipAlias::clip) > 0;
        clips_->insertTopLevelItem(
            hasRole ? withRoles++ : clips_->topLevelItemCount(),
            new QTreeWidgetItem({io::toQt(clip.name), tr("%1 s").arg(controls::numberText(clip.duration, 2))}));
    }
    for (const std::string& name : model.meshNames()) {
        meshes_->addItem(io::toQt(name));
    }
    auto* warnings = new QListWidget;
    warnings->setWordWrap(true);
    for (const Message& warning : model.warnings) {
        warnings->addItem(
            new QListWidgetItem(controls::icon("warning", &controls::Theme::warning), io::translated(warning)));
    }

    const auto addPage = [this](QWidget* page, const char* name, const QString& title, int count) {
        page->setObjectName(name);
        page->setAccessibleName(title.arg(count));
        setTabVisible(addTab(page, title.arg(count)), count > 0);
    };
    addPage(warnings, "importWarnings", tr("Warnings (%1)"), warnings->count());
    addPage(meshes_, "importMeshes", tr("Meshes (%1)"), meshes_->count());
    addPage(clips_, "importClips", tr("Clips (%1)"), clips_->topLevelItemCount());
    addPage(jointTreeOf(model.skeleton), "importJoints", tr("Joints (%1)"), model.skeleton.size());
    setCurrentIndex(warnings->count() > 0 ? 0 : model.clips.empty() ? 1 : 2);

    clips_->setCurrentItem(clips_->topLevelItem(0));
    connect(clips_, &QTreeWidget::currentItemChanged, this, &ModelContents::currentClipChanged);
    connect(meshes_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        std::erase(plan_.character.hiddenMeshes, io::toStd(item->text()));
        if (item->checkState() == Qt::Unchecked) {
            plan_.character.hiddenMeshes.push_back(io::toStd(item->text()));
        }
        emit hiddenMeshesChanged();
    });
}

const Clip* ModelContents::currentClip() const {
    return clips_->currentItem() ? plan_.model->findClip(io::toStd(clips_->currentItem()->text(0))) : nullptr;
}

void ModelContents::updateForKind(const std::vector<ClipAlias>& roles) {
    for (int row = 0; row < clips_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = clips_->topLevelItem(row);
        QStringList names;
        for (const ClipAlias& role : roles) {
            if (io::toQt(role.clip) == item->text(0)) {
                names << io::toQt(role.name);
            }
        }
        item->setText(2, names.join(", "));
    }
    const bool character = plan_.kind == io::ModelKind::Character;
    const QSignalBlocker blocker(meshes_);
    for (int row = 0; row < meshes_->count(); ++row) {
        QListWidgetItem* item = meshes_->item(row);
        const bool hidden = std::ranges::count(plan_.character.hiddenMeshes, io::toStd(item->text())) > 0;
        item->setData(Qt::CheckStateRole, character ? QVariant(hidden ? Qt::Unchecked : Qt::Checked) : QVariant());
    }
    clips_->setColumnHidden(2, !character && plan_.kind != io::ModelKind::Clips);
}

} // namespace tiltyard::weapons
