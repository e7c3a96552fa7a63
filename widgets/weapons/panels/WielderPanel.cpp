#include "widgets/weapons/panels/WielderPanel.h"

#include "core/io/QtText.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/scene/Preview.h"
#include "widgets/weapons/WeaponEdits.h"
#include "widgets/weapons/WeaponsViewModel.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QToolBar>
#include <QTreeWidget>

#include <algorithm>

namespace tiltyard::weapons {

WielderPanel::WielderPanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel)
    : WeaponPanel(hostEditor, weaponsModel, "wielderPanel"), character_(new QComboBox), hand_(new QComboBox),
      search_(new QLineEdit), clips_(new QTreeWidget), meshes_(new QListWidget) {
    character_->setObjectName("wielder");
    character_->setMinimumContentsLength(12);
    character_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    hand_->setObjectName("wielderHand");
    hand_->addItems({tr("Right"), tr("Left")});
    addField(tr("Character"), character_);
    addField(tr("Hand"), hand_);
    addCommands({workspace::commands::weaponsInHand, workspace::commands::weaponsArmFighter});
    addIconCommands({workspace::commands::weaponsFitGrip, workspace::commands::weaponsSuggestHurtZones});
    connect(character_, &QComboBox::activated, this, [this](int index) {
        viewModel.set(&WeaponViewOptions::inHand, true);
        viewModel.selectCharacter(static_cast<std::size_t>(index));
    });
    connect(hand_, &QComboBox::activated, this, [this](int index) {
        viewModel.set(&WeaponViewOptions::hand, index == 0 ? Hand::Right : Hand::Left);
        viewModel.set(&WeaponViewOptions::inHand, true);
    });
    makeLists();
}

void WielderPanel::makeLists() {
    search_->setObjectName("wielderClipSearch");
    search_->setPlaceholderText(tr("Search clips"));
    search_->setAccessibleName(tr("Search clips"));
    search_->setClearButtonEnabled(true);
    clips_->setObjectName("wielderClips");
    clips_->setAccessibleName(tr("Clip to play"));
    clips_->setColumnCount(2);
    clips_->setHeaderHidden(true);
    clips_->setRootIsDecorated(false);
    clips_->header()->setStretchLastSection(false);
    clips_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    clips_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    meshes_->setObjectName("wielderMeshes");
    meshes_->setAccessibleName(tr("Meshes shown"));

    auto* grid = new QGridLayout(content);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(2);
    grid->addWidget(controls::plainLabel(tr("Clip to play"), controls::WidgetStyle::Heading), 0, 0);
    grid->addWidget(search_, 0, 1);
    grid->addWidget(clips_, 1, 0, 1, 2);
    grid->addWidget(controls::plainLabel(tr("Meshes shown"), controls::WidgetStyle::Heading), 0, 2, 1, 2);
    grid->addWidget(meshes_, 1, 2, 1, 2);
    for (int column = 0; column < 4; ++column) {
        grid->setColumnStretch(column, 1);
    }

    connect(search_, &QLineEdit::textChanged, this, [this] { emit viewModel.changed(); });
    connect(clips_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!isRefreshing() && !clips_->selectedItems().empty()) {
            viewModel.set(&WeaponViewOptions::clip, io::toStd(clips_->selectedItems().front()->text(0)));
            viewModel.set(&WeaponViewOptions::inHand, true);
            editor.preview().restart();
            editor.preview().play();
        }
    });
    connect(meshes_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        if (!isRefreshing()) {
            WeaponEdits(viewModel).setMeshVisible(io::toStd(item->text()), item->checkState() == Qt::Checked);
            viewModel.set(&WeaponViewOptions::inHand, true);
        }
    });
}

QString WielderPanel::refresh() {
    if (!viewModel.weapon() && !viewModel.character()) {
        return tr("Import a character or a weapon to see one in the other's hand.");
    }
    character_->clear();
    for (const Character& character : viewModel.document().project().characters) {
        character_->addItem(io::toQt(character.name));
    }
    if (viewModel.character()) {
        character_->setCurrentIndex(static_cast<int>(viewModel.characterPath().index(1)));
    } else {
        character_->addItem(tr("Mannequin"));
    }
    hand_->setCurrentIndex(viewModel.hand() == Hand::Left ? 1 : 0);
    hand_->setEnabled(!viewModel.weapon() || !viewModel.weapon()->shield);
    fillClips();
    fillMeshes();
    return {};
}

void WielderPanel::fillClips() {
    const Rig& rig = viewModel.rig();
    QStringList names;
    for (const std::string& name : rig.clipNames()) {
        names << io::toQt(name);
    }
    if (names != clipNames_) {
        clipNames_ = names;
        clips_->clear();
        for (const QString& name : names) {
            clips_->addTopLevelItem(new QTreeWidgetItem({name}));
        }
    }
    const QString playing = viewModel.clip() ? io::toQt(viewModel.clip()->name) : QString();
    for (int row = 0; row < clips_->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = clips_->topLevelItem(row);
        const Clip* clip = rig.originOf(io::toStd(item->text(0))).clip;
        item->setText(1, tr("%1 s").arg(controls::numberText(clip ? clip->duration : 0, 2)));
        item->setHidden(!item->text(0).contains(search_->text(), Qt::CaseInsensitive));
        if (item->text(0) == playing && !item->isSelected()) {
            clips_->setCurrentItem(item);
        }
    }
}

void WielderPanel::fillMeshes() {
    const Rig& rig = viewModel.rig();
    const std::vector<std::string> names = rig.hasModel() ? rig.model().meshNames() : std::vector<std::string>();
    while (meshes_->count() > std::ssize(names)) {
        delete meshes_->takeItem(meshes_->count() - 1);
    }
    for (int row = 0; row < std::ssize(names); ++row) {
        const std::string& name = names[static_cast<std::size_t>(row)];
        QListWidgetItem* item = row < meshes_->count() ? meshes_->item(row) : new QListWidgetItem(meshes_);
        item->setText(io::toQt(name));
        item->setCheckState(std::ranges::count(rig.character().hiddenMeshes, name) > 0 ? Qt::Unchecked : Qt::Checked);
    }
    meshes_->setEnabled(viewModel.character() != nullptr);
}

} // namespace tiltyard::weapons
