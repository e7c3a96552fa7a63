#include "tests/journeys/monkey/Usage.h"

#include "tests/support/Files.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <array>

namespace tiltyard::test {

void Usage::expectToolsAndDialogs() {
    const QRegularExpression subclass(R"(class (\w+)(?: final)? : [^{;]*\b(\w*Tool|QDialog) \{)");
    QStringList bases;
    for (QDirIterator file(sourceFile("widgets"), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
         file.hasNext();) {
        for (const QRegularExpressionMatch& found :
             subclass.globalMatch(QString::fromUtf8(readFileBytes(file.next())))) {
            expect(found.captured(2) == u"QDialog" ? Usable::Dialog : Usable::Tool, found.captured(1));
            bases.append(found.captured(2));
        }
    }
    for (const QString& base : bases) {
        counts_[Usable::Tool].erase(base);
    }
}

QStringList Usage::unused(Usable kind) const {
    QStringList names;
    if (const auto parts = counts_.find(kind); parts != counts_.end()) {
        for (const auto& [name, count] : parts->second) {
            if (count == 0) {
                names.append(name);
            }
        }
    }
    return names;
}

QStringList Usage::report() const {
    constexpr std::array titles{"Workspaces", "Panels", "Dialogs", "Tools", "Commands", "Edits"};
    QStringList lines;
    for (const auto& [kind, parts] : counts_) {
        const QString title = titles.at(static_cast<std::size_t>(kind));
        QStringList used;
        for (const auto& [name, count] : parts) {
            if (count > 0) {
                used.append(name + '=' + QString::number(count));
            }
        }
        lines.append(title + " used: " + used.join(", "));
        if (const QStringList names = unused(kind); !names.isEmpty()) {
            lines.append(title + " never used: " + names.join(", "));
        }
    }
    return lines;
}

} // namespace tiltyard::test
