#pragma once

#include "core/model/Path.h"
#include "core/previews/ComboPreview.h"

#include <QCoreApplication>

namespace tiltyard::attacks {

struct GraphNode {
    enum class Kind : std::uint8_t {
        Button, ///< An entry: a button of the table.
        Forced, ///< An entry: an empty meter or a hit reaction.
        Move,
    };

    Kind kind = Kind::Move;
    std::string name;
    QString title;
    std::vector<Path> items; ///< What selecting it selects. For a move, the attack.
    bool reachable = true;

    bool operator==(const GraphNode&) const = default;
};

struct GraphArrow {
    std::size_t from = 0;
    std::size_t to = 0;
    QString label;
    std::vector<Path> items;                 ///< The link, or the rules, meter or reaction of an entry.
    std::optional<previews::LinkIndex> link; ///< Empty if it leaves an entry.

    bool operator==(const GraphArrow&) const = default;
};

/// What the move graph shows of one table: its entries, the moves that they lead to, and the moves that no table
/// leads to, which are waiting to be linked.
class GraphModel {
    Q_DECLARE_TR_FUNCTIONS(GraphModel)

public:
    GraphModel() = default;
    GraphModel(const Project& project, const std::string& table);

    const std::vector<GraphNode>& nodes() const { return nodes_; }
    const std::vector<GraphArrow>& arrows() const { return arrows_; }

    std::optional<std::size_t> nodeOfMove(const std::string& attack) const;
    std::optional<std::size_t> arrowOf(const previews::LinkIndex& link) const;

    /// The arrows of a shortest way, which has at least one. Empty if there is no way.
    std::vector<std::size_t> wayBetween(std::size_t from, std::size_t to) const { return shortestWay({from}, to); }
    std::vector<std::size_t> wayFromAnEntry(std::size_t to) const;

    bool operator==(const GraphModel&) const = default;

private:
    void addMoves(const Project& project, const AttackTable* table);
    void addButtons(const Project& project, std::size_t table);
    void addForcedEntry(const QString& title, const Path& item, const std::string& attack);
    std::vector<std::size_t> shortestWay(std::vector<std::size_t> starts, std::size_t to) const;

    std::vector<GraphNode> nodes_;
    std::vector<GraphArrow> arrows_;
};

} // namespace tiltyard::attacks
