#include "widgets/weapons/humanoid/HumanoidPanel.h"

#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Picker.h"
#include "widgets/weapons/humanoid/BodyDiagram.h"
#include "widgets/weapons/humanoid/BoneLabels.h"
#include "widgets/weapons/humanoid/JointPickTool.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QAction>
#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace tiltyard::weapons {

HumanoidPanel::HumanoidPanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel, JointPickTool& pickTool)
    : CharacterPanel(hostEditor, weaponsModel, "humanoidPanel", CharacterView::Skeleton), diagram_(new BodyDiagram),
      summary_(controls::plainLabel()), bones_(new QTreeWidget), joint_(new controls::Picker) {
    joint_->setObjectName("humanoidJoint");
    joint_->setMinimumWidth(200);
    joint_->setMaxVisibleItems(20);
    addField(tr("Joint"), joint_);
    addCommands({workspace::commands::weaponsPickJoint, workspace::commands::weaponsClearBone});
    addIconCommands({workspace::commands::weaponsResetBone, workspace::commands::weaponsResetMap});
    summary_->setObjectName("humanoidSummary");
    summary_->setWordWrap(true);
    // Its text must not move the diagram under the pointer.
    QSizePolicy summaryPolicy = summary_->sizePolicy();
    summaryPolicy.setHorizontalPolicy(QSizePolicy::Ignored);
    summary_->setSizePolicy(summaryPolicy);
    makeList();

    setSideWidget(diagram_, 32);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(summary_);
    column->addWidget(bones_, 1);

    connect(diagram_, &BodyDiagram::boneClicked, this, [this, &pickTool](retarget::HumanBone bone) {
        showView();
        viewModel.set(&WeaponViewOptions::humanBone, bone);
        editor.setTool(&pickTool);
    });
    connect(joint_, &QComboBox::activated, this, [this, &pickTool] { pickTool.assign(joint_->currentData().toInt()); });
}

void HumanoidPanel::makeList() {
    bones_->setObjectName("humanoidBones");
    bones_->setAccessibleName(tr("Humanoid bones"));
    bones_->setHeaderLabels({tr("Bone"), tr("Joint"), tr("Status")});
    bones_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    bones_->setHeaderHidden(true);
    bones_->setRootIsDecorated(false);
    bones_->setTextElideMode(Qt::ElideLeft);
    bones_->header()->setStretchLastSection(false);
    bones_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    bones_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    for (const retarget::HumanBone bone : retarget::allHumanBones()) {
        bones_->addTopLevelItem(new QTreeWidgetItem({BoneLabels::of(bone)}));
    }
    connect(bones_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item && !isRefreshing()) {
            const auto bone = static_cast<retarget::HumanBone>(bones_->indexOfTopLevelItem(item));
            showView();
            viewModel.set(&WeaponViewOptions::humanBone, bone);
        }
    });
    connect(bones_, &QTreeWidget::activated, joint_, &QComboBox::showPopup);
}

void HumanoidPanel::fillJoints() {
    if (listedModel_ == viewModel.rig().sharedModel()) {
        return;
    }
    listedModel_ = viewModel.rig().sharedModel();
    joint_->clear();
    joint_->addItem(tr("None"), noJoint);
    for (int joint = 0; joint < listedModel_->skeleton.size(); ++joint) {
        // Without the exporter's namespace, so that typing a name finds it.
        const QString name = io::toQt(listedModel_->skeleton[joint].name);
        joint_->addItem(name.section(u':', -1), joint);
        joint_->setItemData(joint + 1, controls::plainToolTip(name), Qt::ToolTipRole);
    }
}

void HumanoidPanel::refreshCharacter() {
    const retarget::HumanoidMap& map = viewModel.humanoidMap();
    const retarget::HumanBone selected = viewModel.options().humanBone;
    BodyDiagram::Statuses statuses{};
    for (const retarget::HumanBone bone : retarget::allHumanBones()) {
        const authoring::BoneStatus status = authoring::statusOf(*viewModel.character(), map, bone);
        statuses[static_cast<std::size_t>(bone)] = status;
        QTreeWidgetItem* item = bones_->topLevelItem(static_cast<int>(bone));
        item->setText(1, map.has(bone) ? io::toQt(viewModel.rig().skeleton()[map[bone]].name) : QString());
        if (item->text(2) != BoneLabels::of(status)) {
            item->setText(2, BoneLabels::of(status));
            item->setIcon(0, BodyDiagram::iconOf(status));
        }
    }
    diagram_->setMap(statuses, selected);
    bones_->setCurrentItem(bones_->topLevelItem(static_cast<int>(selected)));
    fillJoints();
    joint_->setCurrentIndex(joint_->findData(map[selected]));
    summary_->setText(
        map.isComplete() ? BoneLabels::summaryOf(map)
                         : tr("%1 Click a cross, and then its joint in the viewport.").arg(BoneLabels::summaryOf(map)));
    controls::setWidgetStyle(summary_,
                             map.isComplete() ? controls::WidgetStyle::Muted : controls::WidgetStyle::Warning);
}

} // namespace tiltyard::weapons
