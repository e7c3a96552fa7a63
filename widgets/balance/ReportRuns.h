#pragma once

#include "core/analysis/reports/Report.h"

#include <QFuture>
#include <QObject>
#include <QTimer>

#include <array>
#include <atomic>

namespace tiltyard {

class Document;

/// A version of the project that reports are compared with.
struct Baseline {
    Project project;
    ModelSet models;
    QString name;
};

/// Keeps the report that is being looked at up to date with the document, off the interface thread.
/// An edit makes every report stale. The others run again when they are next wanted.
class ReportRuns : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Stale,
        Running,
        Fresh,
        Cancelled, ///< It stays as it is until the next edit or `run`.
        Unsound,   ///< The project has a value that cannot be simulated.
    };

    explicit ReportRuns(Document& document, QObject* parent = nullptr);
    ~ReportRuns() override;

    /// The latest there is, which may be stale or incomplete. Null before the first.
    std::shared_ptr<const Report> report(ReportKind kind) const { return entry(kind).report; }
    State state(ReportKind kind) const { return entry(kind).state; }

    /// From 0 to 1, of the one that is running.
    double progress() const { return flight_ ? flight_->share.load() : 0; }

    std::optional<ReportKind> wanted() const { return wanted_; }
    void want(std::optional<ReportKind> kind);
    void run();
    void cancel();

    const ReportOptions& options() const { return options_; }
    void setOptions(ReportOptions options);

    const std::optional<Baseline>& baseline() const { return baseline_; }
    void setBaseline(std::optional<Baseline> baseline);

signals:
    void stateChanged();
    void reportChanged(tiltyard::ReportKind kind);

private:
    struct Entry {
        std::shared_ptr<const Report> report;
        State state = State::Stale;
    };

    /// What a run shares with the interface thread.
    struct Flight {
        ReportKind kind = ReportKind::Frames;
        std::atomic<bool> cancelled{false};
        std::atomic<double> share{0};
    };

    const Entry& entry(ReportKind kind) const { return entries_[static_cast<std::size_t>(kind)]; }
    Entry& entry(ReportKind kind) { return entries_[static_cast<std::size_t>(kind)]; }
    void startAfresh();
    void goStale();
    void stop(State left);
    void deliver(const std::shared_ptr<Flight>& flight, Report report);

    Document& document_;
    std::array<Entry, 5> entries_;
    std::optional<ReportKind> wanted_;
    ReportOptions options_;
    std::optional<Baseline> baseline_;
    std::shared_ptr<ReportCache> cache_;
    std::shared_ptr<ReportCache> baselineCache_;
    std::shared_ptr<Flight> flight_;
    QList<QFuture<void>> workers_;
    QTimer pause_; ///< Lets a burst of edits end.
};

} // namespace tiltyard
