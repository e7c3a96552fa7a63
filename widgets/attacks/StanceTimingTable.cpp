#include "widgets/attacks/StanceTimingTable.h"

#include "core/io/QtText.h"
#include "core/melee/SwingPath.h"
#include "core/model/Damage.h"
#include "widgets/attacks/AttacksViewModel.h"
#include "widgets/controls/Buttons.h"
#include "widgets/controls/Numbers.h"
#include "widgets/document/Document.h"

#include <QHeaderView>

#include <algorithm>

namespace tiltyard::attacks {
namespace {

struct StrikingWeapon {
    const Weapon* weapon = nullptr;
    Hand hand = Hand::Right;
};

/// Those of the loadout that strike in one of the attack's windows, the right hand's first.
std::vector<StrikingWeapon> strikingWeapons(const Project& project, const ResolvedLoadout& loadout,
                                            const Attack& attack) {
    const melee::AttackTiming timing = previews::timingOf(project, loadout, attack.name, {});
    std::vector<StrikingWeapon> weapons{{&loadout.weapon, Hand::Right}};
    if (loadout.offhand && !loadout.weapon.twoHanded) {
        weapons.push_back({&*loadout.offhand, Hand::Left});
    }
    std::erase_if(weapons, [&](const StrikingWeapon& held) {
        return std::ranges::none_of(timing.windows(), [&](const melee::TimedWindow& window) {
            return melee::strikesIn(window, held.hand, *held.weapon);
        });
    });
    return weapons;
}

/// For each weapon and hitbox, from its weakest window to its strongest with a full charge.
QString damageText(const Attack& attack, const melee::AttackTiming& timing, const Stance& stance,
                   const std::vector<StrikingWeapon>& weapons) {
    const double charge = timing.chargeAt() ? attack.charge->damageScale : 1;
    QStringList texts;
    const auto addRange = [&](const std::vector<double>& damages) {
        const auto [least, most] = std::ranges::minmax(damages);
        QStringList ends{controls::numberText(least * std::min(charge, 1.0), 1),
                         controls::numberText(most * std::max(charge, 1.0), 1)};
        ends.removeDuplicates();
        texts.append(ends.join(QChar(0x2013)));
    };
    for (const StrikingWeapon& held : weapons) {
        std::vector<double> damages;
        for (const melee::TimedWindow& window : timing.windows()) {
            if (melee::strikesIn(window, held.hand, *held.weapon)) {
                Damage damage(held.weapon, &stance, &attack);
                damage.window = attack.windows ? (*attack.windows)[window.index].damageScale : 1;
                damages.push_back(damage.total());
            }
        }
        addRange(damages);
    }
    for (const melee::TimedWindow& window : timing.windows()) {
        if (window.hasHitbox) {
            const HitWindow& source = (*attack.windows)[window.index];
            Damage damage(nullptr, &stance, &attack);
            damage.weapon = source.hitbox->damage;
            damage.window = source.damageScale;
            addRange({damage.total()});
        }
    }
    return texts.join(QLatin1String(" / "));
}

} // namespace

StanceTimingTable::StanceTimingTable(const AttacksViewModel& viewModel, QWidget* parent)
    : QTableWidget(5, 0, parent), viewModel_(viewModel) {
    setObjectName("attacks.times");
    setAccessibleName(tr("Timing in each stance"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setMinimumSectionSize(52);
    verticalHeader()->setStyleSheet("QHeaderView::section { border: none; padding: 0 6px; }");
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    for (int row = 0; row < rowCount(); ++row) {
        setRowHeight(row, fontMetrics().height() * (row < 3 ? 2 : 1) + 5);
    }
    connect(&viewModel, &AttacksViewModel::changed, this, &StanceTimingTable::refresh);
    refresh();
}

void StanceTimingTable::refresh() {
    const Project& project = viewModel_.document().project();
    const Attack* attack = viewModel_.attack();
    setColumnCount(attack ? static_cast<int>(project.stances.size()) : 0);
    const ResolvedLoadout& resolvedLoadout = viewModel_.resolvedLoadout();
    const std::vector<StrikingWeapon> striking =
        attack ? strikingWeapons(project, resolvedLoadout, *attack) : std::vector<StrikingWeapon>();
    double reach = 0;
    for (const StrikingWeapon& held : striking) {
        reach =
            std::max(reach, melee::swingPathOf(resolvedLoadout.rig, *attack, *held.weapon, {.hand = held.hand}).reach);
    }
    const double rate = project.settings.tickRate;
    const auto time = [rate](double seconds) {
        return tr("%1 s\n%2 f").arg(controls::numberText(seconds, 2), controls::numberText(seconds * rate, 0));
    };
    setToolTip(controls::plainToolTip(tr("As played in each stance, in seconds and in game frames (f) at %1 a second. "
                                         "The timeline counts the clip's own frames, before any rate.")
                                          .arg(controls::numberText(rate))));
    const auto timeLabel = [rate](const QString& phase) {
        return tr("%1\nat %2 fps").arg(phase, controls::numberText(rate));
    };
    QString activeLabel = tr("Active");
    for (int column = 0; column < columnCount(); ++column) {
        const Stance& stance = project.stances[static_cast<std::size_t>(column)];
        const melee::AttackTiming timing = previews::timingOf(project, resolvedLoadout, attack->name, stance.name);
        melee::TimedWindow active{timing.windUp(), timing.windUp() + timing.active()};
        if (const auto protecting = previews::protectingWindowOf(timing); protecting && timing.windows().empty()) {
            active = *protecting;
            activeLabel = io::translated(labelOf(active.kind));
        }
        const QString damage = damageText(*attack, timing, stance, striking);
        const QString noReach = damage.isEmpty() ? tr("none") : tr("hitbox");
        const QStringList texts{time(active.opens), time(active.closes - active.opens),
                                time(timing.duration() - active.closes),
                                striking.empty() ? noReach : tr("%1 m").arg(controls::numberText(reach, 2)),
                                damage.isEmpty() ? tr("none") : damage};
        setHorizontalHeaderItem(column, new QTableWidgetItem(io::toQt(stance.name)));
        for (int row = 0; row < rowCount(); ++row) {
            auto* item = new QTableWidgetItem(texts[row]);
            item->setTextAlignment(Qt::AlignCenter);
            setItem(row, column, item);
        }
    }
    setVerticalHeaderLabels(
        {timeLabel(tr("Wind-up")), timeLabel(activeLabel), timeLabel(tr("Recovery")), tr("Reach"), tr("Damage")});
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + (columnCount() > 3 ? 18 : 4));
}

} // namespace tiltyard::attacks
