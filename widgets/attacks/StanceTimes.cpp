#include "widgets/attacks/StanceTimes.h"

#include "core/io/QtText.h"
#include "core/melee/SwingPath.h"
#include "widgets/attacks/Practice.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"

#include <QHeaderView>

namespace tiltyard {

StanceTimes::StanceTimes(const Practice& practice, QWidget* parent) : QTableWidget(5, 0, parent), practice_(practice) {
    setObjectName("attacks.times");
    setAccessibleName(tr("Timing in each stance"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalHeaderLabels({tr("Wind-up"), tr("Active"), tr("Recovery"), tr("Reach"), tr("Damage")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(52);
    verticalHeader()->setStyleSheet("QHeaderView::section { border: none; padding: 0 6px; }");
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    for (int row = 0; row < rowCount(); ++row) {
        setRowHeight(row, fontMetrics().height() * (row < 3 ? 2 : 1) + 5);
    }
    connect(&practice, &Practice::changed, this, &StanceTimes::refresh);
    refresh();
}

void StanceTimes::refresh() {
    const Project& project = practice_.document().project();
    const Attack* attack = practice_.attack();
    setColumnCount(attack ? static_cast<int>(project.stances.size()) : 0);
    const Kit& kit = practice_.kit();
    double reach = attack ? swingPathOf(kit.rig, *attack, kit.weapon).reach : 0;
    if (attack && kit.offhand && !kit.offhand->shield) {
        reach = std::max(reach, swingPathOf(kit.rig, *attack, *kit.offhand, {.hand = Hand::Left}).reach);
    }
    const double rate = project.settings.tickRate;
    const auto time = [rate](double seconds) {
        return tr("%1 s\n%2 f").arg(numberText(seconds, 2), numberText(seconds * rate, 0));
    };
    setToolTip(plainToolTip(tr("In seconds, and in frames (f) at %1 a second.").arg(numberText(rate))));
    for (int column = 0; column < columnCount(); ++column) {
        const Stance& stance = project.stances[static_cast<std::size_t>(column)];
        const Timing timing = timingOf(project, kit, attack->name, stance.name);
        const QStringList texts{time(timing.windUp()), time(timing.active()), time(timing.recovery()),
                                tr("%1 m").arg(numberText(reach, 2)),
                                numberText(kit.weapon.damage * stance.damageScale * attack->damageScale, 1)};
        setHorizontalHeaderItem(column, new QTableWidgetItem(toQt(stance.name)));
        for (int row = 0; row < rowCount(); ++row) {
            auto* item = new QTableWidgetItem(texts[row]);
            item->setTextAlignment(Qt::AlignCenter);
            setItem(row, column, item);
        }
    }
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + (columnCount() > 3 ? 18 : 4));
}

} // namespace tiltyard
