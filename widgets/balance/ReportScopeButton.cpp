#include "widgets/balance/ReportScopeButton.h"

#include "core/io/QtText.h"
#include "core/reports/FighterSetup.h"
#include "widgets/balance/ReportRunner.h"
#include "widgets/controls/Icons.h"
#include "widgets/document/Document.h"

#include <QMenu>

#include <algorithm>

namespace tiltyard::balance {

ReportScopeButton::ReportScopeButton(const document::Document& document, ReportRunner& runner, QWidget* parent)
    : QToolButton(parent), document_(document), runner_(runner) {
    setObjectName("reportContenders");
    setIcon(tiltyard::controls::icon("weapons"));
    setToolTip(tr("Choose the weapons and stances"));
    setAccessibleName(toolTip());
    setAutoRaise(true);
    setPopupMode(QToolButton::InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &ReportScopeButton::fillMenu);
}

void ReportScopeButton::fillMenu() {
    using Names = std::vector<std::string>;
    const Project& project = document_.project();
    reports::ReportOptions options = runner_.options();
    options.scenario = document_.scenario() ? document_.scenario()->name : std::string();
    const auto weaponsOf = [](const std::vector<reports::ReportLoadout>& loadouts) {
        Names names;
        std::ranges::transform(loadouts, std::back_inserter(names), &reports::ReportLoadout::weapon);
        return names;
    };
    const auto addToggles = [this](const Names& all, const Names& chosen, Names reports::ReportOptions::*list) {
        for (const std::string& name : all) {
            QAction* action = menu()->addAction(io::toQt(name).replace('&', "&&"));
            action->setCheckable(true);
            action->setChecked(std::ranges::find(chosen, name) != chosen.end());
            action->setEnabled(!action->isChecked() || chosen.size() > 1);
            connect(action, &QAction::toggled, this, [this, name, chosen, list](bool on) {
                reports::ReportOptions changed = runner_.options();
                changed.*list = chosen;
                if (on) {
                    (changed.*list).push_back(name);
                } else {
                    std::erase(changed.*list, name);
                }
                runner_.setOptions(changed);
            });
        }
        menu()->addSeparator();
    };
    menu()->clear();
    const Names allWeapons = weaponsOf(reports::allLoadouts(project, options));
    const bool showsAll = runner_.activeKind() == reports::ReportKind::Frames && options.weapons.empty();
    addToggles(allWeapons, showsAll ? allWeapons : weaponsOf(reports::chosenLoadouts(project, options)),
               &reports::ReportOptions::weapons);
    addToggles(project.stances.empty() ? Names() : reports::chosenStances(project, {}),
               reports::chosenStances(project, options), &reports::ReportOptions::stances);
    menu()->addAction(tr("Every Weapon and Stance"), this, [this, allWeapons] {
        runner_.setOptions({.duels = runner_.options().duels, .weapons = allWeapons});
    });
    menu()->addAction(tr("As in the Scenario"), this,
                      [this] { runner_.setOptions({.duels = runner_.options().duels}); });
}

} // namespace tiltyard::balance
