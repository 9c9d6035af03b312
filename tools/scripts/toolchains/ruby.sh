need ruby command -v ruby
need bundler command -v bundle
need rubocop command -v rubocop
for gem in rspec minitest test-unit simplecov sinatra rack-test railties activerecord sqlite3; do
  need "ruby-$gem" gem list --installed --exact "$gem"
done
