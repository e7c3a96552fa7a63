#include "widgets/weapons/panels/BonesPanel.h"

#include "core/analysis/bones/Suggest.h"
#include "core/io/QtText.h"
#include "core/model/Type.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"
#include "widgets/weapons/Workbench.h"
#include "widgets/weapons/panels/OrderedList.h"
#include "widgets/workspace/Editor.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QSpinBox>
#include <QToolBar>

namespace tiltyard {

BonesPanel::BonesPanel(Editor& host, Workbench& worked)
    : WorkbenchPanel(host, worked, "bonesPanel"), edits_(worked),
      bones_(new OrderedList("boneList", {tr("Name"), tr("X (m)"), tr("Y (m)"), tr("Z (m)")})),
      traces_(new OrderedList("traceList", {tr("No."), tr("From"), tr("To"), tr("Length")})), count_(new QSpinBox),
      snap_(new QComboBox) {
    makeBar();
    bones_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    traces_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(10);
    row->addWidget(bones_->framed(tr("Bones")), 1);
    row->addWidget(traces_->framed(tr("Traces")), 1);

    connect(bones_, &OrderedList::moveWanted, this, [this](auto from, auto to) { edits_.moveBone(from, to); });
    connect(traces_, &OrderedList::moveWanted, this, [this](auto from, auto to) { edits_.moveTrace(from, to); });
    connect(bones_, &OrderedList::removalWanted, this, [this] { edits_.removeBones(); });
    connect(traces_, &OrderedList::removalWanted, this,
            [this] { edits_.removeTrace(bench.options().trace.value_or(SIZE_MAX)); });
    connect(bones_, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem* item, int column) {
        if (!filling()) {
            takeTyping(static_cast<std::size_t>(bones_->indexOfTopLevelItem(item)), column, item->text(column));
        }
    });
    connect(bones_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (!filling()) {
            Selection selection;
            for (const std::size_t bone : bones_->selectedRows()) {
                selection.push_back(bench.weaponPath() / "bones" / bone);
            }
            bench.document().select(std::move(selection));
        }
    });
    connect(traces_, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const auto rows = traces_->selectedRows(); !filling() && !rows.empty()) {
            // With the weapon still selected, Delete in the viewport would remove all of it.
            bench.document().clearSelection();
            bench.set(&WorkbenchOptions::trace, rows[0]);
        }
    });
}

void BonesPanel::makeBar() {
    count_->setObjectName("boneCount");
    count_->setRange(1, mostSuggestedBones);
    count_->setSpecialValueText(tr("Auto"));
    count_->setToolTip(tr("How many bones to suggest. Auto takes as many as the shape needs."));
    snap_->setObjectName("boneSnap");
    snap_->addItems({tr("Surface"), tr("Vertex"), tr("Sharp edge"), tr("Middle")});
    snap_->setToolTip(tr("Where a bone goes when it is placed or dragged."));
    addCommands({"suggestBones"});
    addField(tr("Count"), count_);
    bar->addSeparator();
    addCommands({"placeBones"});
    addField(tr("Snap to"), snap_);
    bar->addSeparator();
    addIconCommands({"drawTraces", "mirrorBones", "takeNodes"});
    connect(count_, &QSpinBox::valueChanged, this, [this](int count) {
        bench.set(&WorkbenchOptions::boneCount, count < 2 ? std::nullopt : std::optional(count));
    });
    connect(snap_, &QComboBox::activated, this,
            [this](int index) { bench.set(&WorkbenchOptions::snap, static_cast<BoneSnap>(index)); });
}

void BonesPanel::takeTyping(std::size_t row, int column, const QString& text) {
    if (column == 0) {
        if (!edits_.renameBone(row, toStd(text.trimmed()))) {
            editor.announce(tr("A bone needs a name that no other bone of the weapon has."));
        }
    } else if (const auto value = typedNumber(text); value && Range{}.contains(*value)) {
        bench.editWeapon(tr("Move bone"), [&](Weapon& weapon) { weapon.bones[row].position[column - 1] = *value; });
    } else {
        editor.announce(tr("“%1” is not a place in metres.").arg(text));
    }
    // Puts back what was refused.
    emit bench.changed();
}

QString BonesPanel::refresh() {
    const Weapon* weapon = bench.weapon();
    if (!weapon) {
        return tr("Import a weapon's model, or start from a built-in one, and then place its bones here.");
    }
    QList<QStringList> rows;
    for (const Bone& bone : weapon->bones) {
        rows.append(
            {toQt(bone.name), numberText(bone.position.x), numberText(bone.position.y), numberText(bone.position.z)});
    }
    bones_->setRows(rows, true);
    bones_->setSelectedRows(bench.selectedBones());

    rows.clear();
    for (const Trace& trace : tracesOf(*weapon)) {
        const auto line = segmentOf(*weapon, trace);
        rows.append({QString::number(rows.size() + 1), toQt(trace.from), toQt(trace.to),
                     line ? tr("%1 m").arg(numberText(line->length() * weapon->scale, 2)) : tr("No such bone")});
    }
    traces_->setRows(rows, false);
    const auto chosen = bench.options().trace;
    traces_->setSelectedRows(chosen ? std::vector{*chosen} : std::vector<std::size_t>());
    count_->setValue(bench.options().boneCount.value_or(1));
    snap_->setCurrentIndex(static_cast<int>(bench.options().snap));
    return {};
}

} // namespace tiltyard
