# frozen_string_literal: true

# Loads the files that it is given, as `rake test` and `rails test` do, and logs each test of
# Minitest or test-unit. Minitest 6 loads no plugins by itself, so this is none.
require_relative 'ruby-probe'

module BugbotMinitest
  # The file that was loading when each class of tests appeared.
  @homes = {}
  @tests = {}

  class << self
    def load_all(paths)
      @files = paths.map { |path| BugbotProbe.relative(path) }
      paths.map { |path| load_one(path) }.all?
    end

    # A test that a class inherits or includes belongs to the class's file.
    def test(klass, method)
      @tests[[klass, method]] ||= begin
        source = klass.instance_method(method).source_location if klass.method_defined?(method, false)
        file = source && BugbotProbe.relative(source.first)
        file = @homes[klass] unless @files.include?(file)
        # Minitest numbers each `it`, so a new one would rename those after it.
        [file, BugbotProbe.unique(file, "#{klass.name || klass} > #{method.sub(/\Atest_\d{4}_/, '')}")]
      end
    end

    def classes
      [*(Minitest::Runnable.runnables if defined?(Minitest::Runnable)),
       *(Test::Unit::TestCase::DESCENDANTS if defined?(Test::Unit::TestCase::DESCENDANTS))]
    end

    private

    def load_one(path)
      loaded = BugbotProbe.loads?(path) { require_test(File.expand_path(path)) }
      added = classes.reject { |klass| @homes.key?(klass) }
      added.each { |klass| @homes[klass] = BugbotProbe.relative(path) }
      Minitest::Runnable.runnables.replace(Minitest::Runnable.runnables - added) if !loaded && minitest?
      loaded
    end

    # Minitest::TestTask loads Minitest for the files. To do so always would reorder `at_exit` blocks.
    def require_test(path)
      require path
    rescue NameError => e
      raise if minitest? || !%i[Minitest describe].include?(e.name)

      require 'minitest/autorun'
      retry
    end

    def minitest?
      defined?(Minitest::Runnable)
    end
  end

  module Logging
    def run(*)
      test = BugbotMinitest.test(self.class, name.to_s)
      BugbotProbe.running(*test)
      super.tap do
        errors = failures.grep_v(Minitest::Skip)
        errors.map! { |failure| failure.is_a?(Minitest::UnexpectedError) ? failure.error : failure }
        status = failures.empty? ? 'passed' : 'skipped'
        BugbotProbe.result(*test, errors.empty? ? status : 'failed', errors)
      end
    end
  end

  module TestUnitLogging
    def run(result)
      file, title = BugbotMinitest.test(self.class, method_name.to_s)
      title = "#{title} [#{data_label}]" if data_label
      BugbotProbe.running(file, title)
      count = result.faults.size
      super.tap do
        faults = result.faults.drop(count).grep_v(Test::Unit::Notification)
        errors = faults.grep(Test::Unit::Error).map(&:exception) +
                 faults.grep(Test::Unit::Failure).map { |fault| RuntimeError.new(fault.long_display) }
        status = faults.empty? ? 'passed' : 'skipped'
        BugbotProbe.result(file, title, errors.empty? ? status : 'failed', errors)
      end
    end
  end
end

all_loaded = true
# Blocks run last to first, so this one follows the tests.
at_exit { exit 1 unless all_loaded }
all_loaded = BugbotMinitest.load_all(ARGV.slice!(0..-1))
BugbotProbe.lift_coverage_limits

# Only now, since a gem that wraps `run` with an alias would call a prepended method for ever.
Test::Unit::TestCase.prepend(BugbotMinitest::TestUnitLogging) if defined?(Test::Unit::TestCase::DESCENDANTS)
if defined?(Minitest::Test)
  Minitest::Test.prepend(BugbotMinitest::Logging)
  Minitest::Runnable.runnables.each do |klass|
    klass.public_instance_methods.grep(/\Atest_/).sort.each { |name| BugbotMinitest.test(klass, name.to_s) }
  end
  Minitest.autorun
end
