#pragma once

#include <QStringList>

#include <cstdint>
#include <map>

namespace tiltyard::test {

enum class Usable : std::uint8_t { Workspace, Panel, Dialog, Tool, Command, Edit };

/// How often the monkey has used each part of the editor, so that what it never reaches shows.
class Usage {
public:
    /// Makes a part known without using it.
    void expect(Usable kind, const QString& name) { counts_[kind][name]; }
    void count(Usable kind, const QString& name) { ++counts_[kind][name]; }

    /// Expects every class of tool and of dialog in `widgets`. They exist only while in use, so it reads the source.
    void expectToolsAndDialogs();

    QStringList unused(Usable kind) const;

    /// For each kind, a line of counts and a line of what was never used.
    QStringList report() const;

private:
    std::map<Usable, std::map<QString, int>> counts_;
};

} // namespace tiltyard::test
