#include "core/exchange/Import.h"

#include "core/animation/ModelSet.h"
#include "core/exchange/csv/CsvImport.h"
#include "core/exchange/csv/SheetTable.h"
#include "core/exchange/t3d/T3dImport.h"
#include "core/io/Disk.h"
#include "core/io/QtText.h"
#include "core/model/Names.h"
#include "core/validation/Validation.h"

#include <QDir>

#include <algorithm>

namespace tiltyard::exchange {
namespace {

Result<Imported> mergeText(const Project& project, std::string_view text, const std::string& file) {
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.remove_prefix(3);
    }
    const bool isMap = io::toQt(file).endsWith(".t3d", Qt::CaseInsensitive) ||
                       (!io::toQt(file).endsWith(".csv", Qt::CaseInsensitive) && looksLikeT3d(text));
    auto imported = isMap ? importT3d(project, text) : importCsv(project, text, file);
    if (!imported) {
        return Error{file, imported.error().location, imported.error().cause};
    }
    for (Error& warning : imported->warnings) {
        warning.file = file;
    }
    return imported;
}

void warnAboutNewErrors(const Project& before, Imported& imported) {
    const auto warnOfNew = [&](const auto& check) {
        const auto errorsOf = [&](const Project& project) {
            std::vector<Error> errors;
            for (const Problem& problem : check(project)) {
                errors.push_back({{}, say(Text{"", "%1"}, describePath(project, problem.path)), problem.message});
            }
            return errors;
        };
        const std::vector<Error> old = errorsOf(before);
        const std::size_t earlier = imported.warnings.size();
        std::ranges::copy_if(
            errorsOf(imported.project), std::back_inserter(imported.warnings),
            [&](const Error& error) { return std::ranges::count(old, error.location, &Error::location) == 0; });
        return imported.warnings.size() > earlier;
    };
    const bool dangles = warnOfNew([](const Project& project) { return validation::findDanglingNames(project, {}); });
    imported.breaksNames = warnOfNew(moverCycles) || dangles;
    // A mesh spans three tables, so it is invalid until the last of them is imported.
    warnOfNew(brokenMeshes);
    warnOfNew(badNames);
    warnOfNew([](const Project& project) { return valuesOutOfRange(ConstValueRef(project)); });
}

QStringList filesInImportOrder(const QStringList& paths) {
    QStringList files;
    for (const QString& path : paths) {
        const QFileInfoList inside =
            QFileInfo(path).isDir() ? QDir(path).entryInfoList({"*.csv"}, QDir::Files) : QFileInfoList();
        for (const QFileInfo& file : inside) {
            files += file.filePath();
        }
        if (inside.isEmpty()) {
            files += path;
        }
    }
    std::ranges::stable_sort(files, {}, [](const QString& file) {
        const std::string stem = io::toStd(QFileInfo(file).completeBaseName());
        return std::ranges::find_if(allSheets(),
                                    [&](const CsvSheet& sheet) { return equalsIgnoreCase(sheet.name, stem); });
    });
    return files;
}

} // namespace

Result<Imported> importText(const Project& project, std::string_view text, const std::string& file) {
    auto imported = mergeText(project, text, file);
    if (imported) {
        warnAboutNewErrors(project, *imported);
    }
    return imported;
}

Result<Imported> importFiles(const Project& project, const QStringList& paths) {
    Imported all{project};
    for (const QString& file : filesInImportOrder(paths)) {
        const auto text = io::readTextFile(file);
        auto one = text ? mergeText(all.project, *text, io::toStd(file)) : text.error();
        if (!one) {
            return one;
        }
        all.project = std::move(one->project);
        all.warnings.insert(all.warnings.end(), one->warnings.begin(), one->warnings.end());
    }
    warnAboutNewErrors(project, all);
    return all;
}

bool looksImportable(std::string_view text) {
    return looksLikeT3d(text) || hasSheetHeader(text);
}

QStringList importSuffixes() {
    return {"csv", "tsv", "txt", "t3d"};
}

} // namespace tiltyard::exchange
