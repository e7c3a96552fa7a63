#include "widgets/weapons/panels/BonesPanel.h"

#include "core/authoring/bones/BoneEdits.h"
#include "core/authoring/bones/SuggestBones.h"
#include "core/io/QtText.h"
#include "core/model/Type.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/weapons/WeaponsViewModel.h"
#include "widgets/weapons/panels/OrderedList.h"
#include "widgets/workspace/CommandIds.h"
#include "widgets/workspace/Editor.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QSpinBox>
#include <QToolBar>

namespace tiltyard::weapons {
namespace {

constexpr int traceDamageColumn = 4;

} // namespace

BonesPanel::BonesPanel(workspace::Editor& hostEditor, WeaponsViewModel& weaponsModel)
    : WeaponPanel(hostEditor, weaponsModel, "bonesPanel"), edits_(weaponsModel),
      bones_(new OrderedList("boneList", {tr("Name"), tr("X (m)"), tr("Y (m)"), tr("Z (m)")})),
      traces_(new OrderedList("traceList", {tr("No."), tr("From"), tr("To"), tr("Length"), tr("Damage ×")})),
      count_(new QSpinBox), snap_(new QComboBox) {
    makeToolBar();
    bones_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    traces_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    traces_->headerItem()->setToolTip(traceDamageColumn, tr("Multiplies the damage of a hit by this trace, for a sweet "
                                                            "spot or a weak haft. Double-click a trace to change it."));
    traces_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    connect(traces_, &QTreeWidget::itemActivated, this,
            [this](QTreeWidgetItem* item) { traces_->editItem(item, traceDamageColumn); });
    connect(traces_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item) {
        if (!isRefreshing()) {
            onTraceDamageEdited(static_cast<std::size_t>(traces_->indexOfTopLevelItem(item)),
                                item->text(traceDamageColumn));
        }
    });
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(10);
    row->addWidget(bones_->wrapWithHeader(tr("Bones")), 1);
    row->addWidget(traces_->wrapWithHeader(tr("Traces")), 1);

    connect(bones_, &OrderedList::moveRequested, this, [this](auto from, auto to) { edits_.moveBone(from, to); });
    connect(traces_, &OrderedList::moveRequested, this, [this](auto from, auto to) { edits_.moveTrace(from, to); });
    connect(bones_, &OrderedList::removeRequested, this, [this] { edits_.removeBones(); });
    connect(traces_, &OrderedList::removeRequested, this,
            [this] { edits_.removeTrace(viewModel.options().trace.value_or(SIZE_MAX)); });
    connect(bones_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
        if (!isRefreshing()) {
            onCellEdited(static_cast<std::size_t>(bones_->indexOfTopLevelItem(item)), column, item->text(column));
        }
    });
    connect(bones_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!isRefreshing()) {
            document::Selection selection;
            for (const std::size_t bone : bones_->selectedRows()) {
                selection.push_back(viewModel.weaponPath() / "bones" / bone);
            }
            viewModel.document().select(std::move(selection));
        }
    });
    connect(traces_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const auto rows = traces_->selectedRows(); !isRefreshing() && !rows.empty()) {
            // With the weapon still selected, Delete in the viewport would remove all of it.
            viewModel.document().clearSelection();
            viewModel.set(&WeaponViewOptions::trace, rows[0]);
        }
    });
}

void BonesPanel::makeToolBar() {
    count_->setObjectName("boneCount");
    count_->setRange(1, authoring::maxSuggestedBones);
    count_->setSpecialValueText(tr("Auto"));
    count_->setToolTip(tr("How many bones to suggest. Auto takes as many as the shape needs."));
    snap_->setObjectName("boneSnap");
    snap_->addItems({tr("Surface"), tr("Vertex"), tr("Sharp edge"), tr("Middle")});
    snap_->setToolTip(tr("Where a bone goes when it is placed or dragged."));
    addCommands({workspace::commands::weaponsSuggestBones});
    addField(tr("Count"), count_);
    bar->addSeparator();
    addCommands({workspace::commands::weaponsPlaceBones});
    addField(tr("Snap to"), snap_);
    bar->addSeparator();
    addIconCommands({workspace::commands::weaponsDrawTraces, workspace::commands::weaponsMirrorBones,
                     workspace::commands::weaponsTakeNodes});
    connect(count_, &QSpinBox::valueChanged, this, [this](int count) {
        viewModel.set(&WeaponViewOptions::boneCount, count < 2 ? std::nullopt : std::optional(count));
    });
    connect(snap_, &QComboBox::activated, this,
            [this](int index) { viewModel.set(&WeaponViewOptions::snap, static_cast<authoring::BoneSnap>(index)); });
}

void BonesPanel::onCellEdited(std::size_t row, int column, const QString& text) {
    if (column == 0) {
        if (!edits_.renameBone(row, io::toStd(text.trimmed()))) {
            editor.showStatus(tr("A bone needs a name that no other bone of the weapon has."));
        }
    } else if (const auto value = controls::parseTypedNumber(text); value && Range{}.contains(*value)) {
        viewModel.editWeapon(tr("Move bone"), [&](Weapon& weapon) {
            // The list is refreshed later than the project changes.
            if (row < weapon.bones.size()) {
                weapon.bones[row].position[column - 1] = *value;
            }
        });
    } else {
        editor.showStatus(tr("“%1” is not a position in metres.").arg(text));
    }
    // Restores the cell if the input was rejected.
    emit viewModel.changed();
}

void BonesPanel::onTraceDamageEdited(std::size_t row, const QString& text) {
    if (const auto scale = controls::parseTypedNumber(text);
        scale && Trace::type().find("damageScale")->range.contains(*scale)) {
        viewModel.editWeapon(tr("Change trace damage"), [&](Weapon& weapon) {
            if (std::vector<Trace> traces = tracesOf(weapon); row < traces.size()) {
                traces[row].damageScale = *scale;
                authoring::setTraces(weapon, traces);
            }
        });
    } else {
        editor.showStatus(tr("“%1” is not a damage scale, such as 0.5 or 2.").arg(text));
    }
    emit viewModel.changed();
}

QString BonesPanel::refresh() {
    const Weapon* weapon = viewModel.weapon();
    if (!weapon) {
        return tr("Import a weapon's model, or start from a built-in one, and then place its bones here.");
    }
    QList<QStringList> rows;
    for (const Bone& bone : weapon->bones) {
        rows.append({io::toQt(bone.name), controls::numberText(bone.position.x), controls::numberText(bone.position.y),
                     controls::numberText(bone.position.z)});
    }
    bones_->setRows(rows, true);
    bones_->setSelectedRows(viewModel.selectedBones());

    rows.clear();
    for (const Trace& trace : tracesOf(*weapon)) {
        const auto line = authoring::segmentOf(*weapon, trace);
        rows.append(
            {QString::number(rows.size() + 1), io::toQt(trace.from), io::toQt(trace.to),
             line ? tr("%1 m").arg(controls::numberText(line->length() * weapon->scale, 2)) : tr("No such bone"),
             controls::numberText(trace.damageScale)});
    }
    traces_->setRows(rows, true);
    const auto chosen = viewModel.options().trace;
    traces_->setSelectedRows(chosen ? std::vector{*chosen} : std::vector<std::size_t>());
    count_->setValue(viewModel.options().boneCount.value_or(1));
    snap_->setCurrentIndex(static_cast<int>(viewModel.options().snap));
    return {};
}

} // namespace tiltyard::weapons
