#include "widgets/attacks/graph/GraphEdits.h"

#include "core/authoring/attacks/SuggestLink.h"
#include "core/melee/SwingPath.h"
#include "core/model/Cells.h"

#include <algorithm>

namespace tiltyard::attacks {

Path addDefaultLink(Project& project, const Rig& rig, std::size_t from, const std::string& to) {
    Link link =
        authoring::suggestLink(project, project.attacks[from], to, melee::sourceClipOf(rig, project.attacks[from]));
    std::vector<Link>& links = project.attacks.edit(from).links;
    links.push_back(std::move(link));
    return Path("attacks") / from / "links" / (links.size() - 1);
}

Path setButtonMove(Project& project, std::size_t table, const std::string& button, const std::string& attack) {
    std::vector<AttackRule>& rules = project.tables.edit(table).attacks;
    auto rule =
        std::ranges::find_if(rules, [&](const AttackRule& it) { return it.button == button && specificity(it) == 0; });
    if (rule == rules.end()) {
        rule = rules.insert(rules.end(), {.button = button});
    }
    rule->attack = attack;
    return Path("tables") / table / "attacks" / static_cast<std::size_t>(rule - rules.begin());
}

} // namespace tiltyard::attacks
