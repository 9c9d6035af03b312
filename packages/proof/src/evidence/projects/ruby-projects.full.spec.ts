import { execFileSync } from 'node:child_process';
import { bubblewrap, noSandbox } from '@bugbot/sandbox';
import { SampleRepository, writeFiles } from '@bugbot/testkit';
import { expect, test } from '@jest/globals';
import { expectReproduced } from '../../../testing/expect-reproduced.js';
import { openTestRuns, resultsOf, throwsOf } from '../../../testing/run-tests.js';

/** With no source, Bundler takes the machine's gems. */
const gemfile = (...gems) => gems.map((name) => `gem '${name}'\n`).join('');
const cart = (guard = '') => `module Cart
  def self.average(sum, count)
    ${guard}sum / count
  end

  def self.show(count)
    average(4, count)
  rescue ZeroDivisionError
    500
  end
end
`;
const crash = (file) => ['ZeroDivisionError', 'divided by 0', file, '/'];

test('RSpec gives each example its file, a lasting name and what it threw', async () => {
  const { dir } = SampleRepository.create({
    'my shop/Gemfile': gemfile('rspec', 'simplecov'),
    'my shop/.rspec': '--require spec_helper\n--fail-fast\n--format documentation\n',
    'my shop/lib/cart.rb': cart(),
    'my shop/spec/spec_helper.rb': `require 'simplecov'
SimpleCov.start { minimum_coverage 100; formatter SimpleCov::Formatter::SimpleFormatter }
require 'cart'
RSpec.shared_examples('a cart') { it('is shared') { expect(Cart.show(2)).to eq 2 } }`,
    'my shop/spec/old_spec.rb': `RSpec.describe(Cart) { it_behaves_like 'a cart' }`,
  });
  const [old, added, broken] = ['old', "it's new", 'broken'].map(
    (n) => `my shop/spec/${n}_spec.rb`,
  );
  const { run } = await openTestRuns(dir, {
    [added]: `\uFEFFRSpec.describe 'Cart "é"' do\r
  it('is caught') { expect(Cart.show(0)).to eq 0 }\r
  it('is caught') { expect(Cart.show(0)).to eq 500 }\r
  it { expect(Cart.average(1, 0)).to eq 0 }\r
  xit('waits') {}\r
end\r\n`,
    [broken]: `RSpec.describe('Broken') do\n it('is half declared') {}\n Cart.average(1, 0)\nend`,
  });

  const red = await run([broken, added], ['my shop/lib/cart.rb']);

  const oneLiner = 'Cart "é" > it { expect(Cart.average(1, 0)).to eq 0 }';
  expect(resultsOf(red)).toEqual([
    `${added}: Cart "é" > is caught (2) passed`,
    `${added}: Cart "é" > is caught failed`,
    `${added}: ${oneLiner} failed`,
    `${added}: Cart "é" > waits skipped`,
  ]);
  expect(throwsOf(red)).toEqual([
    `${broken}: null ZeroDivisionError`,
    `${added}: Cart "é" > is caught (2) ZeroDivisionError`,
    `${added}: Cart "é" > is caught ZeroDivisionError`,
    `${added}: ${oneLiner} ZeroDivisionError`,
  ]);
  expect(red.thrown[0].frames[1]).toMatchObject({ file: 'my shop/lib/cart.rb' });
  expect(red.unloaded).toEqual([{ file: broken, message: expect.stringMatching(/divided by 0/) }]);
  const green = await run([old]);
  expect(resultsOf(green)).toEqual([`${old}: Cart > behaves like a cart > is shared passed`]);
  expect(green).toMatchObject({ exitCode: 0, thrown: null });
  expect((await run(null)).tests).toHaveLength(5);
});

test('Minitest and test-unit run past a file that does not load, and name a test that dies', async () => {
  const head = `require 'minitest/autorun'\nrequire 'cart'\n`;
  const { dir } = SampleRepository.create({
    'lib/cart.rb': cart(),
    'test/test_helper.rb': head,
    'test/test_cart.rb': `require 'test_helper'
module Shared; def test_shared = assert(true); end
class CartTest < Minitest::Test
  include Shared
  parallelize_me!
  def test_caught = assert_equal(0, Cart.show(0))
  def test_later = skip
end
describe('Cart') { it('divides') { _(Cart.show(2)).must_equal 2 } }`,
  });
  const { run } = await openTestRuns(dir, {
    'test/broken_test.rb': 'def (',
    'test/system/browser_test.rb': 'abort',
    'test/system/dies_test.rb': `${head}describe('Job') { it('dies') { exit! 3 } }`,
    'test/system/unit_test.rb': `require 'test/unit'\nrequire 'cart'
class UnitTest < Test::Unit::TestCase
  def test_passes = assert_equal(2, Cart.show(2))
  def test_caught = assert_equal(0, Cart.show(0))
  def test_omitted = omit
end`,
  });

  const suite = await run(null, ['lib/cart.rb']);

  expect(resultsOf(suite)).toEqual([
    'test/test_cart.rb: Cart > divides passed',
    'test/test_cart.rb: CartTest > test_caught failed',
    'test/test_cart.rb: CartTest > test_later skipped',
    'test/test_cart.rb: CartTest > test_shared passed',
  ]);
  expect(throwsOf(suite)).toEqual(['test/test_cart.rb: CartTest > test_caught ZeroDivisionError']);
  expect(suite.unloaded).toMatchObject([{ file: 'test/broken_test.rb' }]);
  expect(await run(['test/broken_test.rb'])).toMatchObject({ exitCode: 1, tests: [] });
  expect(resultsOf(await run(['test/system/dies_test.rb']))).toEqual([
    'test/system/dies_test.rb: Job > dies failed',
  ]);
  expect(resultsOf(await run(['test/system/unit_test.rb']))).toEqual([
    'test/system/unit_test.rb: UnitTest > test_caught failed',
    'test/system/unit_test.rb: UnitTest > test_omitted skipped',
    'test/system/unit_test.rb: UnitTest > test_passes passed',
  ]);
});

test.each([
  ['in the sandbox', bubblewrap],
  ['with no sandbox', noSandbox],
])(
  "a crash behind Sinatra's 500 is reproduced %s, with a gem of vendor/bundle",
  async (_, openSandbox) => {
    const app = (guard = '') => `require 'sinatra/base'
require 'only_here'
class App < Sinatra::Base
  set :raise_errors, false
  get('/:count') { count = params[:count].to_i; (${guard}ONLY_HERE / count).to_s }
end
`;
    const spec = (count, body) => `require 'app'
RSpec.describe App do
  it('answers ${count}') { expect(Rack::MockRequest.new(App).get('/${count}').body).to eq '${body}' }
end
`;
    const { dir } = SampleRepository.create({
      '.gitignore': 'vendor\n',
      Gemfile: gemfile('sinatra', 'rspec', 'only_here'),
      'lib/app.rb': app(),
      'spec/app_spec.rb': spec(2, 2),
    });
    const version = execFileSync('ruby', ['-e', 'print RbConfig::CONFIG["ruby_version"]']);
    writeFiles(`${dir}/vendor/bundle/ruby/${version}`, {
      'gems/only_here-1.0/lib/only_here.rb': 'ONLY_HERE = 4',
      'specifications/only_here-1.0.gemspec': `Gem::Specification.new('only_here', '1.0') { |s| s.summary = 'x'; s.authors = ['x'] }`,
    });
    const fix = { 'lib/app.rb': app('count.zero? ? 0 : '), 'spec/zero_spec.rb': spec(0, 0) };

    await expectReproduced(dir, { crash: crash('lib/app.rb'), fix }, { openSandbox });
  },
);

test('a Rails application gets its test database, and runs without parallel workers', async () => {
  const controller = (guard = '') => `class OrdersController < ActionController::Base
  def index
    render plain: ${guard}Order.sum(:total) / Order.count
  end
end
`;
  const spec = (name, setUp, body) => `require 'test_helper'
class ${name} < ActionDispatch::IntegrationTest
  test 'shows the average' do
    ${setUp}
    get '/orders'
    assert_equal '${body}', response.body
  end
end
`;
  const file = 'app/controllers/orders_controller.rb';
  const { dir } = SampleRepository.create({
    Gemfile: gemfile('railties', 'activerecord', 'sqlite3'),
    Rakefile: `require_relative 'config/application'\nRails.application.load_tasks`,
    'bin/rails': `APP_PATH = File.expand_path('../config/application', __dir__)
require 'bundler/setup'
require 'rails/commands'`,
    'config.ru': '',
    'config/application.rb': `require 'bundler/setup'
%w[rails active_record/railtie action_controller/railtie rails/test_unit/railtie].each { require _1 }
class Shop < Rails::Application
  config.eager_load = false
  config.hosts.clear
end`,
    'config/environment.rb': `require_relative 'application'\nRails.application.initialize!`,
    'config/routes.rb': 'Rails.application.routes.draw { resources :orders }',
    'config/database.yml.example': 'test: { adapter: sqlite3, database: db/test.sqlite3 }',
    'db/schema.rb': 'ActiveRecord::Schema.define { create_table(:orders) { _1.integer :total } }',
    'app/models/order.rb': 'class Order < ActiveRecord::Base; end',
    [file]: controller(),
    'test/test_helper.rb': `require_relative '../config/environment'
require 'rails/test_help'
ActiveSupport::TestCase.parallelize(workers: 2)`,
    'test/orders_test.rb': spec('OrdersTest', 'Order.create!(total: 4)', 4),
  });
  const fix = {
    [file]: controller('Order.none? ? 0 : '),
    'test/empty_test.rb': spec('EmptyTest', '', 0),
  };

  await expectReproduced(dir, { crash: crash(file), fix });
});

test('a lockfile from another platform is rewritten by Bundler, but is in no patch', async () => {
  const { dir } = SampleRepository.create({
    Gemfile: gemfile('minitest'),
    'Gemfile.lock': 'GEM\n  specs:\n\nPLATFORMS\n  arm64-darwin-23\n\nDEPENDENCIES\n',
    'test/a_test.rb': `describe('A') { it('passes') { pass } }`,
  });
  const { run, shell, capture } = await openTestRuns(dir, {});

  expect(resultsOf(await run(null))).toEqual(['test/a_test.rb: A > passes passed']);
  expect((await shell('cat Gemfile.lock')).output).toContain('minitest');
  expect(await capture()).toEqual([]);
});
