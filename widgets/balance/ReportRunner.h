#pragma once

#include "core/reports/Report.h"

#include <QFuture>
#include <QObject>
#include <QTimer>

#include <atomic>
#include <vector>

namespace tiltyard::document {
class Document;
} // namespace tiltyard::document

namespace tiltyard::balance {

/// A version of the project that reports are compared with.
struct Baseline {
    Project project;
    ModelSet models;
    QString name;
};

/// Keeps the active report up to date with the document, off the UI thread. An edit makes every report stale. The
/// others run again when they next become active.
class ReportRunner : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Stale,
        Running,
        UpToDate,
        Cancelled, ///< It stays as it is until the next edit or `run`.
        Invalid,   ///< The project has a value that cannot be simulated.
    };

    explicit ReportRunner(document::Document& document, QObject* parent = nullptr);
    ~ReportRunner() override;

    /// The latest there is, which may be stale or incomplete. Null before the first.
    std::shared_ptr<const reports::Report> report(reports::ReportKind kind) const { return entry(kind).report; }
    State state(reports::ReportKind kind) const { return entry(kind).state; }

    /// From 0 to 1, of the one that is running.
    double progress() const { return activeRun_ ? activeRun_->fraction.load() : 0; }

    std::optional<reports::ReportKind> activeKind() const { return activeKind_; }
    void setActiveKind(std::optional<reports::ReportKind> kind);
    void run();
    void cancel();

    const reports::ReportOptions& options() const { return options_; }
    void setOptions(reports::ReportOptions options);

    const std::optional<Baseline>& baseline() const { return baseline_; }
    void setBaseline(std::optional<Baseline> baseline);

signals:
    void stateChanged();
    void reportChanged(tiltyard::reports::ReportKind kind);

private:
    struct Entry {
        std::shared_ptr<const reports::Report> report;
        State state = State::Stale;
    };

    /// What a run shares with the UI thread.
    struct RunState {
        reports::ReportKind kind = reports::ReportKind::Frames;
        std::atomic<bool> cancelled{false};
        std::atomic<double> fraction{0};
    };

    const Entry& entry(reports::ReportKind kind) const { return entries_[static_cast<std::size_t>(kind)]; }
    Entry& entry(reports::ReportKind kind) { return entries_[static_cast<std::size_t>(kind)]; }
    void reset();
    void invalidate();
    void stop(State newState);
    void deliver(const std::shared_ptr<RunState>& runState, reports::Report report);

    document::Document& document_;
    std::vector<Entry> entries_ = std::vector<Entry>(allValues<reports::ReportKind>().size()); ///< By kind.
    std::optional<reports::ReportKind> activeKind_;
    reports::ReportOptions options_;
    std::optional<Baseline> baseline_;
    std::shared_ptr<reports::ReportCache> cache_;
    std::shared_ptr<reports::ReportCache> baselineCache_;
    std::shared_ptr<RunState> activeRun_;
    QList<QFuture<void>> workers_;
    QTimer debounce_; ///< Delays a rerun until a burst of edits has ended.
};

} // namespace tiltyard::balance
