#include "core/exchange/csv/CsvImport.h"

#include "core/codec/Limits.h"
#include "core/codec/Spelling.h"
#include "core/exchange/csv/RowReader.h"
#include "core/exchange/csv/TextCells.h"

#include <algorithm>
#include <set>

namespace tiltyard::exchange {
namespace {

Path appendFieldPath(Path from, const FieldPath& fieldPath) {
    for (const Field* field : fieldPath) {
        from = from / field->key;
    }
    return from;
}

/// The value at the end of `fieldPath`. Creates the optionals and selects the alternatives along the path.
ValueRef ensurePath(ValueRef from, const FieldPath& fieldPath) {
    for (const Field* field : fieldPath) {
        if (from.kind() == Kind::OneOf && &from.type().fields[from.asConst().index()] != field) {
            from.select(static_cast<std::size_t>(field - from.type().fields.data()));
        }
        from = (from.kind() == Kind::OneOf ? from.activeAlternative() : from.member(*field)).getOrCreate();
    }
    return from;
}

class SheetMerge {
public:
    SheetMerge(const SheetTable& table, const Project& before)
        : table_(table), sheet_(*table.sheet), before_(before), after_(before), names_(ConstValueRef(before)),
          reader_(table, before, names_) {}

    Result<Project> run() {
        std::map<Path, Rows> byOwner;
        for (std::size_t row = table_.headerRow + 1; row < table_.rows.size(); ++row) {
            const codec::CsvRow& cells = table_.rows[row];
            if (std::ranges::all_of(cells, &std::string::empty) || cells == table_.rows[table_.headerRow]) {
                continue;
            }
            const Status fits = checkExtent(row, ++rowCount_);
            const auto owner = fits ? ownerOf(row) : fits.error();
            if (!owner) {
                return owner.error();
            }
            byOwner[*owner].push_back(row);
        }
        for (const auto& [owner, rows] : byOwner) {
            if (const Status merged = merge(owner, rows); !merged) {
                return merged.error();
            }
        }
        return std::move(after_);
    }

    std::size_t rowCount() const { return rowCount_; }

private:
    using Rows = std::vector<std::size_t>;

    std::string textAt(std::size_t row, std::optional<std::size_t> columnIndex) const {
        const std::string* cell = table_.cell(row, columnIndex);
        return cell ? textOfCell(*cell) : std::string();
    }

    Status checkExtent(std::size_t row, std::size_t count) const {
        if (const std::size_t maxRows = sheet_.isList ? codec::limits::records : 1; count > maxRows) {
            return table_.errorAt(
                row, 0,
                say(TY_TEXT("Tables", "This table has more rows than its limit of %1."), static_cast<double>(maxRows)));
        }
        const codec::CsvRow& cells = table_.rows[row];
        const std::size_t width = table_.rows[table_.headerRow].size();
        if (cells.size() == 1 && width > 1 && sheet_.owners.empty()) {
            return table_.errorAt(row, 0, say(TY_TEXT("Tables", "This line is not a row of the table. Remove it.")));
        }
        for (std::size_t columnIndex = width; columnIndex < cells.size(); ++columnIndex) {
            if (!cells[columnIndex].empty()) {
                return table_.errorAt(
                    row, columnIndex,
                    say(TY_TEXT(
                        "Tables",
                        "This cell is beyond the header. Put quotes around a value that has a separator in it.")));
            }
        }
        return {};
    }

    Result<Path> ownerOf(std::size_t row) {
        Path owner;
        for (std::size_t level = 0; level < sheet_.owners.size(); ++level) {
            const Path list = appendFieldPath(owner, sheet_.owners[level].fieldPath);
            const std::string name = textAt(row, table_.ownerIndices[level]);
            const auto index = names_.of(list).find(name);
            if (!index) {
                return table_.errorAt(row, *table_.ownerIndices[level],
                                      say(TY_TEXT("Tables", "Nothing in %1 is named \"%2\". Add or import it first."),
                                          list.key(list.size() - 1), codec::excerptOf(name)));
            }
            owner = list / *index;
        }
        return owner;
    }

    Status merge(const Path& owner, Rows rows) {
        const Path path = appendFieldPath(owner, sheet_.fieldPath);
        const ValueRef target = ensurePath(*ValueRef(after_).find(owner), sheet_.fieldPath);
        if (!sheet_.isList) {
            return reader_.read(rows[0], target, path, false);
        }
        if (!sheet_.owners.empty()) {
            target.clear();
            std::erase_if(rows, [&](std::size_t row) {
                return std::ranges::all_of(table_.columnIndices, [&](const auto& columnIndex) {
                    return !table_.cell(row, columnIndex) || table_.cell(row, columnIndex)->empty();
                });
            });
        }
        const auto old = resolveFieldPath(*ConstValueRef(before_).find(owner), sheet_.fieldPath);
        return sheet_.named() ? mergeByName(target, *old, path, rows) : mergeInOrder(target, old, path, rows);
    }

    /// The names in `list` that a spreadsheet would change, and that the table lacks.
    static std::vector<std::string_view> convertibleNamesMissing(const ConstValueRef& list,
                                                                 const std::set<std::string>& namesInFile) {
        std::vector<std::string_view> missing;
        for (std::size_t i = 0; i < list.count(); ++i) {
            if (const std::string_view name = list.at(i).name();
                !namesInFile.contains(std::string(name)) && isConvertedBySpreadsheets(name)) {
                missing.push_back(name);
            }
        }
        return missing;
    }

    Status checkNewName(std::size_t row, const std::vector<std::string_view>& missing) const {
        const std::size_t columnIndex = *table_.columnIndices[0];
        const std::string& cell = *table_.cell(row, columnIndex);
        const auto original =
            !isSpreadsheetValue(cell)
                ? missing.end()
                : std::ranges::find_if(missing, [&](std::string_view name) { return mayBeConvertedFrom(cell, name); });
        return original == missing.end() ? Status()
                                         : table_.errorAt(row, columnIndex, convertedCellCause(cell, *original));
    }

    /// An item of an inner list starts as a copy of the old item, so that it keeps the fields that have no column.
    Status mergeByName(const ValueRef& list, const ConstValueRef& old, const Path& path, const Rows& rows) {
        const auto columnIndex = table_.columnIndices[0];
        const NameIndex& index = names_.of(path);
        std::set<std::string> namesInFile;
        for (const std::size_t row : rows) {
            namesInFile.insert(textAt(row, columnIndex));
        }
        const std::vector<std::string_view> missing = convertibleNamesMissing(old, namesInFile);
        std::set<std::string> done;
        for (const std::size_t row : rows) {
            std::string name = textAt(row, columnIndex);
            auto known = index.find(name);
            if (known && old.at(*known).name() != name && namesInFile.contains(std::string(old.at(*known).name()))) {
                known.reset();
            }
            name = known ? std::string(old.at(*known).name()) : name;
            if (name.empty() || !done.insert(name).second) {
                return table_.errorAt(row, *columnIndex,
                                      name.empty() ? say(TY_TEXT("Tables", "The name is empty."))
                                                   : say(TY_TEXT("Tables", "\"%1\" has a row already. Remove one."),
                                                         codec::excerptOf(name)));
            }
            if (Status meant = known ? Status() : checkNewName(row, missing); !meant) {
                return meant;
            }
            const bool inPlace = known && sheet_.owners.empty();
            const std::size_t position = inPlace ? *known : list.asConst().count();
            const ValueRef item = inPlace ? list.at(position) : list.append();
            if (known && !inPlace) {
                item.assign(old.at(*known));
            }
            item.member(item.type().fields[0]).string() = name;
            if (Status read = reader_.read(row, item, path / position, !known); !read) {
                return read;
            }
        }
        return {};
    }

    Status mergeInOrder(const ValueRef& list, const std::optional<ConstValueRef>& old, const Path& path,
                        const Rows& rows) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const ValueRef element = list.append();
            if (Status read = reader_.read(rows[i], element, path / i, true); !read) {
                return read;
            }
            // A row that has not changed keeps its unknown keys.
            if (old && i < old->count() && cellsOf(sheet_, old->at(i)) == cellsOf(sheet_, element.asConst())) {
                element.assign(old->at(i));
            }
        }
        return {};
    }

    const SheetTable& table_;
    const CsvSheet& sheet_;
    const Project& before_;
    Project after_;
    NameIndexes names_;
    RowReader reader_;
    std::size_t rowCount_ = 0;
};

} // namespace

Result<Imported> importCsv(const Project& project, std::string_view text, const std::string& file) {
    const auto table = recogniseTable(text, file, project);
    if (!table) {
        return table.error();
    }
    SheetMerge merge(*table, project);
    auto merged = merge.run();
    if (!merged) {
        return merged.error();
    }
    return Imported{.project = std::move(*merged),
                    .warnings = table->warnings,
                    .foundNothing = merge.rowCount() == 0,
                    .sheet = table->sheet};
}

} // namespace tiltyard::exchange
