#include "core/exchange/Import.h"

#include "core/animation/ModelSet.h"
#include "core/exchange/ProjectChanges.h"
#include "core/exchange/csv/CsvImport.h"
#include "core/exchange/csv/SheetTable.h"
#include "core/exchange/t3d/T3dImport.h"
#include "core/io/Disk.h"
#include "core/io/QtText.h"
#include "core/io/TextFile.h"
#include "core/model/Names.h"
#include "core/validation/Validation.h"

#include <QDir>

#include <algorithm>

namespace tiltyard::exchange {
namespace {

Result<Imported> mergeText(const Project& project, std::string_view text, const std::string& file,
                           const ImportOptions& options) {
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.remove_prefix(3);
    }
    const bool isMap = io::toQt(file).endsWith(".t3d", Qt::CaseInsensitive) ||
                       (!io::toQt(file).endsWith(".csv", Qt::CaseInsensitive) && looksLikeT3d(text));
    auto imported = isMap ? importT3d(project, text, options) : importCsv(project, text, file);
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

QFileInfoList filesIn(const QString& folder, const QStringList& patterns) {
    return QFileInfo(folder).isDir() ? QDir(folder).entryInfoList(patterns, QDir::Files) : QFileInfoList();
}

/// Each file once, however often and under whatever names `paths` has it.
QStringList filesInImportOrder(const QStringList& paths) {
    QStringList files;
    const auto add = [&](const QString& file) {
        if (std::ranges::none_of(files, [&](const QString& other) { return io::isSameFile(file, other); })) {
            files += file;
        }
    };
    for (const QString& path : paths) {
        const QFileInfoList inside = filesIn(path, {"*.csv"});
        for (const QFileInfo& file : inside) {
            add(file.filePath());
        }
        if (inside.isEmpty()) {
            add(path);
        }
    }
    std::ranges::stable_sort(files, {}, [](const QString& file) {
        const std::string stem = io::toStd(QFileInfo(file).completeBaseName());
        return std::ranges::find_if(allSheets(),
                                    [&](const CsvSheet& sheet) { return equalsIgnoreCase(sheet.name, stem); });
    });
    return files;
}

std::vector<Error> filesLeftOutOfFolders(const QStringList& paths, const QStringList& taken) {
    std::vector<Error> warnings;
    for (const QString& path : paths) {
        for (const QFileInfo& file : filesIn(path, {"*.tsv", "*.t3d"})) {
            if (std::ranges::none_of(taken,
                                     [&](const QString& each) { return io::isSameFile(each, file.filePath()); })) {
                warnings.push_back(
                    {io::toStd(file.filePath()),
                     {},
                     say(TY_TEXT("Import",
                                 "This file was skipped, since only the CSV files of a folder are imported."))});
            }
        }
    }
    return warnings;
}

struct MergedFile {
    std::string name;
    std::string text;
    const CsvSheet* sheet = nullptr; ///< Null for a map.
};

/// `all` has both files merged into it. If merging `earlier` again changes it, then `later` overrode that file.
Status checkAgreement(const MergedFile& earlier, const MergedFile& later, const ImportOptions& options, Imported& all) {
    const auto again = mergeText(all.project, earlier.text, earlier.name, options);
    if (!again) {
        return again.error();
    }
    if (const auto changes = changesBetween(all.project, again->project); !changes.empty()) {
        return Error{{},
                     {},
                     say(TY_TEXT("Import", "The files \"%1\" and \"%2\" are for the same list, and disagree about %3. "
                                           "Nothing was imported. Import only one of them."),
                         earlier.name, later.name, changes[0].location)};
    }
    if (later.sheet) {
        all.warnings.push_back(
            {{},
             {},
             say(TY_TEXT("Import", "The files \"%1\" and \"%2\" are both for the list %3. The rows of both are taken."),
                 earlier.name, later.name, later.sheet->name)});
    }
    return {};
}

void appendSummary(MapSummary later, MapSummary& all) {
    for (MapRemark& remark : later.remarks) {
        all.add(remark.kind, std::move(remark.text));
    }
    all.hasGeometry = all.hasGeometry || later.hasGeometry;
    all.bounds.include(later.bounds);
    all.scenario = later.scenario.empty() ? all.scenario : later.scenario;
}

} // namespace

void MapSummary::add(MapRemark::Kind kind, Message text) {
    remarks.insert(std::ranges::upper_bound(remarks, kind, {}, &MapRemark::kind), {kind, std::move(text)});
}

Result<Imported> importText(const Project& project, std::string_view text, const std::string& file,
                            const ImportOptions& options) {
    auto imported = mergeText(project, text, file, options);
    if (imported) {
        warnAboutNewErrors(project, *imported);
    }
    return imported;
}

Result<Imported> importFiles(const Project& project, const QStringList& paths, const ImportOptions& options) {
    const QStringList files = filesInImportOrder(paths);
    Imported all{.project = project, .warnings = filesLeftOutOfFolders(paths, files), .foundNothing = true};
    std::vector<MergedFile> merged;
    for (const QString& file : files) {
        if (QFileInfo(file).isDir()) {
            return Error{io::toStd(file), {}, say(TY_TEXT("Import", "There is no CSV file in this folder."))};
        }
        auto decoded = io::readTextFile(file, options.encoding);
        if (!decoded) {
            return decoded.error();
        }
        auto one = mergeText(all.project, decoded->text, io::toStd(file), options);
        if (!one) {
            return decoded->explain(one.error());
        }
        if (decoded->warning) {
            all.warnings.push_back(*decoded->warning);
        }
        all.project = std::move(one->project);
        all.warnings.insert(all.warnings.end(), one->warnings.begin(), one->warnings.end());
        all.foundNothing = all.foundNothing && one->foundNothing;
        if (one->map) {
            appendSummary(std::move(*one->map), all.map ? *all.map : all.map.emplace());
        }
        MergedFile latest{io::toStd(file), std::move(decoded->text), one->sheet};
        for (const MergedFile& earlier : merged) {
            if (const Status agreed =
                    earlier.sheet == latest.sheet ? checkAgreement(earlier, latest, options, all) : Status();
                !agreed) {
                return agreed.error();
            }
        }
        merged.push_back(std::move(latest));
    }
    warnAboutNewErrors(project, all);
    return all;
}

bool needsEncoding(const QStringList& paths) {
    return std::ranges::any_of(filesInImportOrder(paths), [](const QString& file) {
        const auto decoded = io::readTextFile(file);
        return decoded && decoded->mayBeGarbled;
    });
}

bool isImportable(const QString& path) {
    return importSuffixes().contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) ||
           !filesIn(path, {"*.csv"}).isEmpty();
}

bool looksImportable(std::string_view text) {
    return looksLikeT3d(text) || hasSheetHeader(text);
}

QStringList importSuffixes() {
    return {"csv", "tsv", "txt", "t3d"};
}

} // namespace tiltyard::exchange
