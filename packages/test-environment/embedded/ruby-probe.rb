# frozen_string_literal: true

# Writes the log that test-log.ts reads, and adds each exception that passes through a watched file.
# It requires nothing, so that no gem is activated before the project's own version of it.
module BugbotProbe
  ROOT = File.join(File.realpath(ENV.fetch('BUGBOT_ROOT')), '').dup.force_encoding('UTF-8')
  WATCHED = ENV.fetch('BUGBOT_WATCH').dup.force_encoding('UTF-8').split("\n")
  # Opened now, since tests stub File.
  LOG = File.open(ENV.fetch('BUGBOT_LOG'), 'ab').tap { |file| file.sync = true }
  INSTALLED = %r{(\A|/)vendor/(bundle|cache|ruby|gems)/}.freeze
  FRAME = /\A(.+?):\d+(?::in [`'](.*)')?\z/m.freeze
  MAX_FRAMES = 200
  MAX_PER_TEST = 100

  @raised = {}
  @names = Hash.new(0)

  class << self
    # The repository's path of a file, or nil for one that is not the project's own.
    def relative(file)
      path = File.expand_path(utf8(file))
      own = path[ROOT.size..-1] if path.start_with?(ROOT)
      own unless own =~ INSTALLED
    end

    def running(file, name)
      flush
      write(kind: 'running', file: file, name: name)
    end

    def result(file, name, status, errors = [])
      errors.each { |error| note(error) }
      failure = errors.map { |error| describe(error) }.join("\n\n") if status == 'failed'
      write(kind: 'result', file: file, name: name, status: status, failure: failure)
      running(file, nil)
    end

    # Whether the block loaded `path`. One file that fails does not stop the others.
    def loads?(path)
      running(relative(path), nil)
      yield
      true
    rescue StandardError, ScriptError, SystemStackError, SystemExit => e
      note(e)
      write(kind: 'unloaded', file: relative(path), message: describe(e))
      STDERR.puts "#{path} did not load: #{describe(e)}"
      false
    ensure
      running(nil, nil)
    end

    # Tells apart the tests of one name in a file. Call it in the order in which they are declared.
    def unique(file, name)
      name = utf8(name).gsub(/0x\h{8,}/, '0x')
      count = @names[[file, name]] += 1
      count == 1 ? name : "#{name} (#{count})"
    end

    # SimpleCov fails a run that covers too little, as any run of a few files does.
    def lift_coverage_limits
      return unless defined?(::SimpleCov) && ::SimpleCov.respond_to?(:minimum_coverage)

      ::SimpleCov.minimum_coverage 0
      ::SimpleCov.minimum_coverage_by_file 0
      ::SimpleCov.maximum_coverage_drop 100
    end

    def note(error)
      return if WATCHED.empty? || @raised.size >= MAX_PER_TEST

      trace = error.backtrace || caller
      return unless trace.any? { |line| WATCHED.any? { |file| line.include?(File.basename(file)) } }

      frames = frames_of(trace)
      return unless frames.any? { |frame| WATCHED.include?(frame[:file]) }

      @raised[[error.class, trace.first, frames.first]] ||= [error, frames]
    rescue StandardError, SystemStackError
      nil
    end

    # A message may call `inspect` on the project's objects, so it is read once the test is over.
    def flush
      raised = @raised.values
      @raised = {}
      raised.each do |error, frames|
        write(kind: 'thrown', types: [error.class.to_s], message: message_of(error), frames: frames)
      end
    end

    private

    def frames_of(trace)
      frames = trace.first(MAX_FRAMES).map do |line|
        path, label = FRAME.match(utf8(line))&.captures
        # Evaluated and built-in code has names such as `(eval)` and `<internal:kernel>`.
        file = relative(path) if path && !path.start_with?('(', '<')
        { file: file, function: label } if file
      end
      frames.compact
    end

    def describe(error, depth = 0)
      trace = (error.backtrace || []).first(MAX_FRAMES).map { |line| utf8(line) }
      own = trace.select.with_index { |line, index| index < 3 || !frames_of([line]).empty? }
      text = ["#{error.class}: #{message_of(error)}", *own.uniq].join("\n")
      error.cause && depth < 3 ? "#{text}\nCaused by #{describe(error.cause, depth + 1)}" : text
    end

    def message_of(error)
      utf8(error.message)[0, 4000]
    rescue StandardError, SystemStackError
      ''
    end

    def utf8(text)
      text.to_s.dup.force_encoding('UTF-8').scrub
    end

    def write(entry)
      LOG.write("#{json(entry)}\n")
    end

    def json(value)
      case value
      when nil then 'null'
      when Hash then "{#{value.map { |key, item| "#{json(key)}:#{json(item)}" }.join(',')}}"
      when Array then "[#{value.map { |item| json(item) }.join(',')}]"
      else "\"#{utf8(value).gsub(/["\\\x00-\x1f]/) { |char| format('\u%04x', char.ord) }}\""
      end
    end
  end

  unless WATCHED.empty?
    # A stack overflow gives no :raise event. Ruby 3.3 added :rescue, which shows a caught one.
    events = (RUBY_VERSION.split('.').map(&:to_i) <=> [3, 3]) >= 0 ? %i[raise rescue] : %i[raise]
    TracePoint.new(*events) { |point| note(point.raised_exception) }.enable
    at_exit { flush }
  end
end
