#include "core/previews/ComboSearch.h"
#include "core/reports/FighterSetup.h"
#include "core/reports/ReportPlan.h"

#include <algorithm>
#include <map>
#include <set>

namespace tiltyard::reports {

namespace {

constexpr std::size_t maxCombosPerOpener = 8;

/// The opener's fighter, with its whole move set.
Project comboArenaOf(const Project& project, const FighterSetup& opener) {
    const FighterSetup setup{opener.loadout, opener.stance};
    return makeArena(project, {&setup, 1});
}

Loadout comboLoadoutOf(const FighterSetup& opener) {
    return {opener.loadout.character, opener.loadout.weapon, opener.loadout.offhand};
}

/// The presses are timed again for each version of the project.
ReplayFactory replayOfCombo(const FighterSetup& opener, const previews::Combo& combo) {
    return [opener, inputs = combo.inputs, distance = combo.distance](const Project& project, const ModelSet& models) {
        const previews::ComboPlayer player(comboArenaOf(project, opener), models, comboLoadoutOf(opener),
                                           opener.stance);
        return Replay{player.project(), player.scenarioOf(inputs, distance),
                      say(TY_TEXT("Report", "%1 with %2 in %3, from %4 m"), previews::describeMoves(inputs),
                          opener.loadout.weapon, opener.stance, distance)};
    };
}

/// The weapon, the stance, the opening move and what follows it.
ReportRow comboRowOf(const FighterSetup& opener, const previews::Combo& combo, const Message& rest) {
    const ReplayFactory replay = replayOfCombo(opener, combo);
    const ReportCell first = combo.inputs[0].charged
                                 ? ReportCell{previews::describeMoves(std::span(combo.inputs).first(1)), replay}
                                 : ReportCell{opener.attack, replay};
    return {{{opener.loadout.weapon, replay}, {opener.stance, replay}, first, {rest, replay}}};
}

ReportRow comboRowOf(const FighterSetup& opener, const previews::Combo& combo) {
    return comboRowOf(opener, combo, previews::describeMoves(std::span(combo.inputs).subspan(1)));
}

void addFigures(ReportRow& row, std::initializer_list<std::optional<double>> figures) {
    const ReplayFactory replay = row.cells.front().replay;
    for (const std::optional<double>& figure : figures) {
        row.cells.push_back(figure ? ReportCell{*figure, replay} : ReportCell{{}, replay});
    }
}

ReportTable emptyComboTable(const char* key, Text title, Text method, std::initializer_list<ReportColumn> figures) {
    ReportTable table{key, say(title), say(method), 4};
    table.columns = {{"weapon", say(TY_TEXT("Report", "Weapon"))},
                     {"stance", say(TY_TEXT("Report", "Stance"))},
                     {"attack", say(TY_TEXT("Report", "Attack"))},
                     {"then", say(TY_TEXT("Report", "Then"))}};
    table.columns.insert(table.columns.end(), figures);
    return table;
}

Report emptyCombosReport() {
    const ReportColumn damage{"damage", say(TY_TEXT("Report", "Damage")), 1};
    const ReportColumn duration{"duration", say(TY_TEXT("Report", "Duration (s)")), 3};
    const ReportColumn margin{"margin", say(TY_TEXT("Report", "Margin (ms)")), 0};
    const ReportColumn distance{"distance", say(TY_TEXT("Report", "From (m)"))};
    return {
        .tables = {
            emptyComboTable("combos", TY_TEXT("Report", "True combos"),
                            TY_TEXT("Report", "The target cannot act from the first hit to the last. Each attack has "
                                              "its 8 most damaging combos. The margin is how much later the tightest "
                                              "hit could land."),
                            {{"hits", say(TY_TEXT("Report", "Hits")), 0}, damage, duration, margin, distance}),
            emptyComboTable("endless", TY_TEXT("Report", "Endless combos"),
                            TY_TEXT("Report", "The last moves repeat with no loss of reach or of any meter. The "
                                              "figures are for one repeat."),
                            {damage, margin, distance}),
            emptyComboTable("links", TY_TEXT("Report", "Links"),
                            TY_TEXT("Report", "Each link is taken as soon as it can be after a hit. With a negative "
                                              "margin the target can act for that long before the next hit."),
                            {{"result", say(TY_TEXT("Report", "Result"))}, margin, distance})}};
}

/// The most damaging first, and each sequence of moves once.
std::vector<previews::Combo> bestCombosOf(std::vector<previews::Combo> combos) {
    std::ranges::stable_sort(combos, std::greater(), &previews::Combo::damage);
    std::set<std::string> seen;
    std::vector<previews::Combo> best;
    for (previews::Combo& combo : combos) {
        if (best.size() < maxCombosPerOpener && seen.insert(toString(previews::describeMoves(combo.inputs))).second) {
            best.push_back(std::move(combo));
        }
    }
    return best;
}

previews::ComboSearchResult searchOfOpener(JobContext& context, const FighterSetup& opener) {
    const previews::ComboPlayer player(context.project(), context.models(), comboLoadoutOf(opener), opener.stance,
                                       &context.sharedDef());
    previews::ComboSearchResult result =
        previews::searchCombos(player, opener.attack, {.cancelled = [&] { return context.cancelled(); }});
    result.combos = bestCombosOf(std::move(result.combos));
    return result;
}

void addLinkRows(ReportTable& table, const FighterSetup& opener, std::vector<previews::LinkResult> links) {
    std::ranges::stable_sort(links, std::greater(), &previews::LinkResult::margin);
    std::set<std::string> seen;
    for (const previews::LinkResult& link : links) {
        if (!link.combo.inputs[0].charged && seen.insert(toString(previews::describeMoves(link.combo.inputs))).second) {
            ReportRow& row = table.rows.emplace_back(comboRowOf(opener, link.combo));
            row.cells.push_back({say(!link.margin                        ? TY_TEXT("Report", "misses")
                                     : *link.margin > melee::timeEpsilon ? TY_TEXT("Report", "true combo")
                                                                         : TY_TEXT("Report", "gap")),
                                 row.cells.front().replay});
            addFigures(row, {link.margin ? std::optional(*link.margin * 1000) : std::nullopt, link.combo.distance});
        }
    }
}

/// Assembles the report from each opener's search.
class ComboTally {
public:
    void add(const FighterSetup& opener, const previews::ComboSearchResult& result) {
        for (const previews::Combo& combo : result.combos) {
            addFigures(report_.tables[0].rows.emplace_back(comboRowOf(opener, combo)),
                       {static_cast<double>(combo.hits.size()), combo.damage(),
                        combo.hits.back().t - combo.hits.front().t, combo.margin() * 1000, combo.distance});
            Best& best = best_[opener.loadout.weapon];
            if (!best.combo || combo.damage() > best.combo->damage() + 1e-9) {
                best = {&opener, &combo};
            }
        }
        for (const previews::EndlessCombo& endless : result.endless) {
            addEndless(opener, endless);
        }
        addLinkRows(report_.tables[2], opener, result.links);
        if (result.cut) {
            cutFindings_.push_back(
                {"searchCut",
                 say(TY_TEXT("Report", "The search from %1 (%2, %3) was cut short, so there may be longer combos."),
                     opener.attack, opener.loadout.weapon, opener.stance),
                 result.combos.empty() ? nullptr : replayOfCombo(opener, result.combos.front())});
        }
    }

    Report finish() {
        for (const auto& [weapon, best] : best_) {
            report_.findings.push_back(
                {"mostDamaging",
                 say(endlessWeapons_.contains(weapon)
                         ? TY_TEXT("Report",
                                   "Endless ones aside, the most damaging combo of %1 is %2 in %3: %4 damage.")
                         : TY_TEXT("Report", "The most damaging combo of %1 is %2 in %3: %4 damage."),
                     weapon, previews::describeMoves(best.combo->inputs), best.opener->stance,
                     Number{best.combo->damage(), 1}),
                 replayOfCombo(*best.opener, *best.combo)});
        }
        report_.findings.insert(report_.findings.end(), cutFindings_.begin(), cutFindings_.end());
        return std::move(report_);
    }

private:
    struct Best {
        const FighterSetup* opener = nullptr;
        const previews::Combo* combo = nullptr;
    };

    /// Each loop is listed once for a weapon and stance, from the first attack that leads to it.
    void addEndless(const FighterSetup& opener, const previews::EndlessCombo& endless) {
        if (!loops_.emplace(jobKey({opener.loadout.weapon, opener.stance}), previews::movesOf(endless)).second) {
            return;
        }
        endlessWeapons_.insert(opener.loadout.weapon);
        const Message loop = previews::describeMoves(endless.loop);
        const previews::Combo repeat{.hits = endless.loopHits};
        const double margin = std::ranges::min(endless.loopHits, {}, &previews::ComboHit::margin).margin;
        addFigures(report_.tables[1].rows.emplace_back(
                       comboRowOf(opener, endless.combo, say(TY_TEXT("Report", "%1, repeated"), loop))),
                   {repeat.damage(), margin * 1000, endless.combo.distance});
        report_.findings.push_back(
            {"endless",
             say(TY_TEXT("Report", "%1 (%2, %3) repeats for ever, and the target can never act."), loop,
                 opener.loadout.weapon, opener.stance),
             replayOfCombo(opener, endless.combo)});
    }

    Report report_ = emptyCombosReport();
    std::map<std::string, Best> best_; ///< By weapon.
    std::set<std::pair<std::string, std::multiset<std::string>>> loops_;
    std::set<std::string> endlessWeapons_;
    std::vector<Finding> cutFindings_;
};

} // namespace

ReportPlan planCombosReport(const Project& project, const ReportOptions& options) {
    std::vector<FighterSetup> openers;
    for (const ReportLoadout& loadout : chosenLoadouts(project, options)) {
        for (const std::string& stance : chosenStances(project, options)) {
            std::ranges::copy(attackersIn(project, loadout, stance), std::back_inserter(openers));
        }
    }
    ReportPlan plan;
    for (const FighterSetup& opener : openers) {
        plan.jobs.push_back({jobKey({"combos", opener.key()}), comboArenaOf(project, opener),
                             [opener](JobContext& context) { return searchOfOpener(context, opener); }});
    }
    plan.assemble = [openers](std::span<const std::any> results) {
        ComboTally tally;
        for (std::size_t i = 0; i < openers.size(); ++i) {
            if (const auto* result = std::any_cast<previews::ComboSearchResult>(&results[i])) {
                tally.add(openers[i], *result);
            }
        }
        return tally.finish();
    };
    return plan;
}

} // namespace tiltyard::reports
