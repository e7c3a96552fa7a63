#include "widgets/attacks/graph/GraphModel.h"

#include "core/io/QtText.h"
#include "core/model/MoveGraph.h"

#include <QStringList>

#include <algorithm>

namespace tiltyard::attacks {
namespace {

class ArrowText {
    Q_DECLARE_TR_FUNCTIONS(ArrowText)

public:
    static QString of(const Link& link) {
        QString text = link.button.empty() ? tr("automatic") : io::toQt(link.button);
        if (link.movement) {
            text = tr("%1 + %2").arg(io::translated(labelOf(*link.movement)), text);
        }
        return link.after ? text + '\n' + of(*link.after) : text;
    }

    static QString of(LinkCondition condition) {
        switch (condition) {
        case LinkCondition::Blocked:
            return tr("after a block");
        case LinkCondition::Parry:
            return tr("after a parry");
        case LinkCondition::Hit:
            break;
        }
        return tr("after a hit");
    }

    /// The cell pattern of the first rule, and how many more there are. Empty if one of them fits every cell.
    static QString of(const std::vector<const AttackRule*>& rules) {
        QStringList parts;
        for (const AttackRule* rule : rules) {
            if (specificity(*rule) == 0) {
                return {};
            }
        }
        const AttackRule& first = *rules.front();
        parts << io::toQt(first.stance) << (first.physics ? io::translated(labelOf(*first.physics)) : QString())
              << (first.movement ? io::translated(labelOf(*first.movement)) : QString());
        parts.removeAll(QString());
        const QString pattern = parts.join(QStringLiteral(" + "));
        return rules.size() == 1 ? pattern
                                 : tr("%1 and %n more", nullptr, static_cast<int>(rules.size()) - 1).arg(pattern);
    }
};

} // namespace

GraphModel::GraphModel(const Project& project, const std::string& table) {
    addMoves(project, project.tables.find(table));
    if (const auto index = project.tables.indexOf(table)) {
        addButtons(project, *index);
    }
    for (std::size_t i = 0; i < project.meters.size(); ++i) {
        addForcedEntry(tr("no %1").arg(io::toQt(project.meters[i].name)), Path("meters") / i,
                       project.meters[i].onEmpty);
    }
    for (std::size_t i = 0; i < project.reactions.size(); ++i) {
        addForcedEntry(io::toQt(project.reactions[i].name), Path("reactions") / i, project.reactions[i].attack);
    }
    for (std::size_t i = 0; i < project.attacks.size(); ++i) {
        const Attack& attack = project.attacks[i];
        const std::optional<std::size_t> from = nodeOfMove(attack.name);
        for (std::size_t j = 0; from && j < attack.links.size(); ++j) {
            if (const auto to = nodeOfMove(attack.links[j].attack)) {
                arrows_.push_back({*from,
                                   *to,
                                   ArrowText::of(attack.links[j]),
                                   {Path("attacks") / i / "links" / j},
                                   previews::LinkIndex{i, j}});
            }
        }
    }
}

void GraphModel::addMoves(const Project& project, const AttackTable* table) {
    const std::set<std::string> reached = reachableAttacks(project, table ? *table : AttackTable{});
    std::set<std::string> used;
    for (const AttackTable& other : project.tables) {
        used.merge(reachableAttacks(project, other));
    }
    AttackTable unused;
    for (const Attack& attack : project.attacks) {
        if (!used.contains(attack.name)) {
            unused.attacks.push_back({.attack = attack.name});
        }
    }
    const std::set<std::string> waiting = reachableAttacks(project, unused);
    for (std::size_t i = 0; i < project.attacks.size(); ++i) {
        if (const std::string& name = project.attacks[i].name; reached.contains(name) || waiting.contains(name)) {
            nodes_.push_back(
                {GraphNode::Kind::Move, name, io::toQt(name), {Path("attacks") / i}, reached.contains(name)});
        }
    }
}

void GraphModel::addButtons(const Project& project, std::size_t table) {
    const std::vector<AttackRule>& rules = project.tables[table].attacks;
    const std::size_t moveCount = nodes_.size();
    for (const std::string& button : buttonsOf(project)) {
        GraphNode entry{GraphNode::Kind::Button, button, io::toQt(button)};
        for (std::size_t move = 0; move < moveCount; ++move) {
            GraphArrow arrow{nodes_.size(), move};
            std::vector<const AttackRule*> own;
            for (std::size_t i = 0; i < rules.size(); ++i) {
                if (rules[i].button == button && rules[i].attack == nodes_[move].name) {
                    own.push_back(&rules[i]);
                    arrow.items.push_back(Path("tables") / table / "attacks" / i);
                }
            }
            if (!own.empty()) {
                arrow.label = ArrowText::of(own);
                entry.items.insert(entry.items.end(), arrow.items.begin(), arrow.items.end());
                arrows_.push_back(std::move(arrow));
            }
        }
        if (!entry.items.empty() || button == attackButton) {
            nodes_.push_back(std::move(entry));
        }
    }
}

void GraphModel::addForcedEntry(const QString& title, const Path& item, const std::string& attack) {
    if (const auto move = nodeOfMove(attack)) {
        arrows_.push_back({nodes_.size(), *move, {}, {item}});
        nodes_.push_back({GraphNode::Kind::Forced, {}, title, {item}});
    }
}

std::optional<std::size_t> GraphModel::nodeOfMove(const std::string& attack) const {
    const auto found = std::ranges::find_if(
        nodes_, [&](const GraphNode& node) { return node.kind == GraphNode::Kind::Move && node.name == attack; });
    return found == nodes_.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - nodes_.begin()));
}

std::optional<std::size_t> GraphModel::arrowOf(const previews::LinkIndex& link) const {
    const auto found = std::ranges::find_if(arrows_, [&](const GraphArrow& arrow) { return arrow.link == link; });
    return found == arrows_.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - arrows_.begin()));
}

std::vector<std::size_t> GraphModel::wayFromAnEntry(std::size_t to) const {
    std::vector<std::size_t> entries;
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
        if (nodes_[i].kind != GraphNode::Kind::Move) {
            entries.push_back(i);
        }
    }
    return shortestWay(std::move(entries), to);
}

// Breadth first.
std::vector<std::size_t> GraphModel::shortestWay(std::vector<std::size_t> starts, std::size_t to) const {
    std::vector<std::optional<std::vector<std::size_t>>> ways(nodes_.size());
    for (const std::size_t start : starts) {
        ways[start].emplace();
    }
    std::vector<std::size_t> queue = std::move(starts);
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (std::size_t i = 0; i < arrows_.size(); ++i) {
            const GraphArrow& arrow = arrows_[i];
            if (arrow.from != queue[next] || (arrow.to != to && ways[arrow.to])) {
                continue;
            }
            std::vector<std::size_t> way = *ways[arrow.from];
            way.push_back(i);
            if (arrow.to == to) {
                return way;
            }
            ways[arrow.to] = std::move(way);
            queue.push_back(arrow.to);
        }
    }
    return {};
}

} // namespace tiltyard::attacks
