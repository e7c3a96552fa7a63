#include "widgets/balance/ContenderButton.h"

#include "core/analysis/reports/Corner.h"
#include "core/io/QtText.h"
#include "widgets/balance/ReportRuns.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"

#include <QMenu>

#include <algorithm>

namespace tiltyard {

ContenderButton::ContenderButton(const Document& document, ReportRuns& runs, QWidget* parent)
    : QToolButton(parent), document_(document), runs_(runs) {
    setObjectName("reportContenders");
    setIcon(tiltyard::icon("weapons"));
    setToolTip(tr("Choose the weapons and stances"));
    setAccessibleName(toolTip());
    setAutoRaise(true);
    setPopupMode(QToolButton::InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &ContenderButton::fillMenu);
}

void ContenderButton::fillMenu() {
    using Names = std::vector<std::string>;
    const Project& project = document_.project();
    ReportOptions options = runs_.options();
    options.scenario = document_.scenario() ? document_.scenario()->name : std::string();
    const auto weaponsOf = [](const std::vector<Loadout>& loadouts) {
        Names names;
        std::ranges::transform(loadouts, std::back_inserter(names), &Loadout::weapon);
        return names;
    };
    const auto offer = [this](const Names& all, const Names& chosen, Names ReportOptions::*list) {
        for (const std::string& name : all) {
            QAction* action = menu()->addAction(toQt(name).replace('&', "&&"));
            action->setCheckable(true);
            action->setChecked(std::ranges::find(chosen, name) != chosen.end());
            action->setEnabled(!action->isChecked() || chosen.size() > 1);
            connect(action, &QAction::toggled, this, [this, name, chosen, list](bool on) {
                ReportOptions changed = runs_.options();
                changed.*list = chosen;
                if (on) {
                    (changed.*list).push_back(name);
                } else {
                    std::erase(changed.*list, name);
                }
                runs_.setOptions(changed);
            });
        }
        menu()->addSeparator();
    };
    menu()->clear();
    const Names everyWeapon = weaponsOf(allLoadouts(project, options));
    const bool showsAll = runs_.wanted() == ReportKind::Frames && options.weapons.empty();
    offer(everyWeapon, showsAll ? everyWeapon : weaponsOf(chosenLoadouts(project, options)), &ReportOptions::weapons);
    offer(project.stances.empty() ? Names() : chosenStances(project, {}), chosenStances(project, options),
          &ReportOptions::stances);
    menu()->addAction(tr("Every Weapon and Stance"), this, [this, everyWeapon] {
        runs_.setOptions({.duels = runs_.options().duels, .weapons = everyWeapon});
    });
    menu()->addAction(tr("As in the Scenario"), this, [this] { runs_.setOptions({.duels = runs_.options().duels}); });
}

} // namespace tiltyard
