#include "core/exchange/Identifiers.h"

#include "core/codec/Csv.h"
#include "core/codec/Spelling.h"
#include "core/exchange/NameIndex.h"
#include "core/io/QtText.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <set>

namespace tiltyard::exchange {
namespace {

constexpr int maxIdentifierLength = 48;
constexpr std::size_t maxNamesInNote = 5;

QString withoutAccents(const std::string& name) {
    static const QRegularExpression accents(R"(\p{Mn})");
    return io::toQt(name).normalized(QString::NormalizationForm_KD).remove(accents).replace(u'ß', "ss");
}

bool hasOtherScript(const QString& text) {
    static const QRegularExpression other(R"((?![\x{0}-\x{FF}\p{Latin}])[\p{L}\p{N}\p{S}])");
    return text.contains(other);
}

/// Tells a name from all others, whichever others there are.
QString hashSuffixOf(const std::string& name) {
    return '_' + QString::fromLatin1(QCryptographicHash::hash(name, QCryptographicHash::Sha256).toHex().left(8));
}

std::string asIdentifier(const std::string& name) {
    static const QRegularExpression others("[^A-Za-z0-9_]+");
    static const QRegularExpression outerUnderscores("^_+|_+$");
    const QString plain = withoutAccents(name);
    QString joined = plain.split(others, Qt::SkipEmptyParts).join('_').left(maxIdentifierLength);
    if (!joined.isEmpty() && !hasOtherScript(plain)) {
        return io::toStd(joined);
    }
    const QString suffix = hashSuffixOf(name);
    joined = joined.left(maxIdentifierLength - suffix.size()).remove(outerUnderscores);
    return io::toStd((joined.isEmpty() ? "Unnamed" : joined) + suffix);
}

std::string asFileStem(const std::string& name) {
    static const QRegularExpression unsafe(R"([\p{C}<>:"/\\|?*]|^[-. ]|[. ]$|\.(?=\.))");
    static const QRegularExpression device(R"(^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
                                           QRegularExpression::CaseInsensitiveOption);
    const QList<uint> letters = io::toQt(name).toUcs4().mid(0, 50);
    const std::u32string kept(letters.begin(), letters.end());
    const QString stem = QString::fromStdU32String(kept).replace(unsafe, "_");
    if (io::toStd(stem) != name && hasOtherScript(withoutAccents(name))) {
        return io::toStd(QString(stem).replace('.', '_') + hashSuffixOf(name));
    }
    return io::toStd(stem.isEmpty() || device.match(stem).hasMatch() ? '_' + stem : stem);
}

std::string asGodotName(const std::string& name) {
    static const QRegularExpression refused(R"([\p{C}.:@/"%,\[\\])");
    return io::toStd(io::toQt(name).replace(refused, "_"));
}

NameMap makeUnique(std::span<const std::string> names, std::set<std::string> taken,
                   std::string (*clean)(const std::string&)) {
    NameMap nameMap;
    for (const std::string& name : names) {
        if (clean(name) == name && taken.insert(foldedName(name)).second) {
            nameMap[name] = name;
        }
    }
    std::map<std::string, int> lastNumber;
    for (const std::string& name : names) {
        if (nameMap.contains(name)) {
            continue;
        }
        const std::string stem = clean(name);
        std::string candidate = stem;
        while (!taken.insert(foldedName(candidate)).second) {
            candidate = stem + '_' + std::to_string(++lastNumber[foldedName(stem)] + 1);
        }
        nameMap[name] = candidate;
    }
    return nameMap;
}

} // namespace

NameMap identifiersFor(std::span<const std::string> names, std::span<const std::string> reserved) {
    std::set<std::string> taken{"none"};
    for (const std::string& word : reserved) {
        taken.insert(foldedName(word));
    }
    return makeUnique(names, std::move(taken), asIdentifier);
}

NameMap fileStemsFor(std::span<const std::string> names) {
    return makeUnique(names, {}, asFileStem);
}

NameMap godotNamesFor(std::span<const std::string> names) {
    return makeUnique(names, {}, asGodotName);
}

NameMap exactNamesFor(std::span<const std::string> names) {
    NameMap nameMap;
    for (const std::string& name : names) {
        nameMap[name] = name;
    }
    return nameMap;
}

void noteNumberedNames(const NameMap& names, std::vector<Message>& notes) {
    std::vector<std::string> numbered;
    for (const auto& [name, exported] : names) {
        if (exported != asIdentifier(name) && exported != asFileStem(name) && exported != asGodotName(name)) {
            numbered.push_back(quotedOnOneLine(codec::trimmed(name)) + " = " + exported);
        }
    }
    if (numbered.size() > maxNamesInNote) {
        numbered.resize(maxNamesInNote);
        numbered.emplace_back("...");
    }
    if (!numbered.empty()) {
        notes.push_back(say(TY_TEXT("Export", "These names are numbered, since each would be exported as another one "
                                              "is: %1. The numbers can change as items come and go, so rename them."),
                            codec::joinWithCommas(std::vector<std::string_view>(numbered.begin(), numbered.end()))));
    }
}

std::string pascalCase(std::string_view key) {
    const QString text = io::toQt(key);
    return io::toStd(text.left(1).toUpper() + text.mid(1));
}

std::string snakeCase(std::string_view key) {
    static const QRegularExpression wordStart("(?<=[a-z0-9])(?=[A-Z])");
    return io::toStd(io::toQt(key).replace(wordStart, "_").toLower());
}

std::string quotedOnOneLine(std::string_view text) {
    static const QRegularExpression controls(R"([\p{Cc}\p{Zl}\p{Zp}])");
    return '"' + io::toStd(io::toQt(text).replace('\\', R"(\\)").replace('"', R"(\")").replace(controls, " ")) + '"';
}

std::string sixDecimals(double value) {
    const QString text = QString::number(value, 'f', 6);
    return text == "-0.000000" ? "0.000000" : io::toStd(text);
}

} // namespace tiltyard::exchange
