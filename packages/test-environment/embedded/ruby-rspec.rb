# frozen_string_literal: true

# Runs RSpec with the project's own options, and logs each example.
require_relative 'ruby-probe'
require 'rspec/core'

module BugbotRSpec
  @all_loaded = true

  class << self
    attr_accessor :all_loaded
  end

  # By itself, RSpec runs no example once a file has failed to load.
  module Loading
    private

    def load(path, *)
      groups = RSpec.world.example_groups
      count = groups.size
      return true if BugbotProbe.loads?(path) { super }

      groups.slice!(count..-1)
      BugbotRSpec.all_loaded = false
    end
  end

  class Formatter
    RSpec::Core::Formatters.register self, :start, :example_group_started, :example_started,
                                     :example_passed, :example_pending, :example_failed

    def initialize(_output)
      @tests = {}.compare_by_identity
      @sources = Hash.new { |all, file| all[file] = File.file?(file) ? File.binread(file).lines : [] }
    end

    def start(_notification)
      BugbotProbe.lift_coverage_limits
      RSpec.world.example_groups.flat_map(&:descendants).flat_map(&:examples).each { |each| test(each) }
    end

    def example_group_started(notification)
      BugbotProbe.running(file_of(notification.group), nil)
    end

    def example_started(notification)
      BugbotProbe.running(*test(notification.example))
    end

    def example_passed(notification)
      BugbotProbe.result(*test(notification.example), 'passed')
    end

    def example_pending(notification)
      BugbotProbe.result(*test(notification.example), 'skipped')
    end

    def example_failed(notification)
      error = notification.example.exception
      errors = error.respond_to?(:all_exceptions) ? error.all_exceptions : [error]
      BugbotProbe.result(*test(notification.example), 'failed', errors)
    end

    private

    def test(example)
      @tests[example] ||= begin
        file = file_of(example.example_group)
        names = [*example.example_group.parent_groups.reverse.map(&:description), title_of(example)]
        [file, BugbotProbe.unique(file, names.map { |name| name.to_s.b }.join(' > '))]
      end
    end

    # A shared example belongs to the file that includes it.
    def file_of(group)
      metadata = group.parent_groups.last.metadata
      BugbotProbe.relative(metadata[:rerun_file_path] || metadata[:file_path])
    end

    # RSpec names `it { ... }` after its last matcher or its line number, and both change.
    def title_of(example)
      metadata = example.metadata
      return metadata[:description] unless metadata[:description].to_s.empty?

      @sources[File.expand_path(metadata[:file_path])][metadata[:line_number] - 1].to_s.strip
    end
  end
end

RSpec::Core::Configuration.prepend(BugbotRSpec::Loading)
# RSpec falls back on its default path only under this name.
$PROGRAM_NAME = 'rspec'
RSpec::Core::Runner.disable_autorun!
options = %w[--no-fail-fast --no-drb --format progress --format BugbotRSpec::Formatter]
status = RSpec::Core::Runner.run([*options, *ARGV]).to_i
exit(BugbotRSpec.all_loaded ? status : 1)
