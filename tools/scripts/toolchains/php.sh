need composer command -v composer
need phpunit command -v phpunit
need php-codesniffer command -v phpcs
